import { dueIn, type Due, type Dues } from '../../storage/records/service';
import { addMonths } from '../measures/minutes';

export const MOST_DUE = 6000;
export const NONE_DUE: Due = { minutes: 0, per: 'week' };

export type Amount = Pick<Due, 'minutes' | 'visits'>;

/** Reads `60`, `60 min`, `2 x 30` or `30 x 2`. An empty text is no minutes, and one that cannot be read is `undefined`. */
export function readDue(text: string): Amount | undefined {
  if (text.trim() === '') return { minutes: 0 };
  const found = /^(?:(\d+) ?[x×*] ?)?(\d+) ?(?:min[a-z]*\.?)?$/.exec(text.trim().toLowerCase().replace(/\s+/g, ' '));
  if (!found) return undefined;
  const [first, second] = [Number(found[1] ?? 1), Number(found[2])];
  const minutes = first * second;
  if (!(minutes <= MOST_DUE)) return undefined;
  if (found[1] === undefined || minutes === 0) return { minutes };
  return { minutes, visits: Math.min(first, second) };
}

/** As it would be typed. */
export function amountText({ minutes, visits }: Amount = NONE_DUE): string {
  if (minutes === 0) return '';
  return visits && minutes % visits === 0 ? `${visits} × ${minutes / visits}` : String(minutes);
}

export interface DueChange {
  month: string;
  due: Due;
  /** It corrects that month alone. Otherwise it holds from then on. */
  only: boolean;
  /** The dues before she began to type, which the other months keep. */
  before: Dues | undefined;
  /** The months in which the client has a service or an absence. */
  recorded: readonly string[];
}

/** Months before the first that is named only borrow its minutes, so a change there must first give them their own. */
function keptMonths({ month, only, before, recorded }: DueChange): Dues {
  const [first] = Object.keys(before ?? {}).sort();
  const borrowed = first && before?.[first];
  if (!first || !borrowed) return {};
  const kept: Dues = {};
  const [earliest = month] = [month, ...recorded].sort();
  if (month <= first)
    for (let at = earliest; at < first; at = addMonths(at, 1)) kept[at] = recorded.includes(at) ? borrowed : NONE_DUE;
  const next = addMonths(month, 1);
  return only ? { [next]: dueIn(before, next) ?? NONE_DUE, ...kept } : kept;
}

export function withDue(dues: Dues | undefined, change: DueChange): Dues | undefined {
  const { weekdays } = dueIn(dues, change.month) ?? {};
  const after = { ...keptMonths(change), ...dues, [change.month]: { ...change.due, ...(weekdays && { weekdays }) } };
  return Object.values(after).some(({ minutes }) => minutes > 0) ? after : undefined;
}
