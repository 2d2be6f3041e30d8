import type { Client } from '../../storage/records/client';
import type { Imported } from '../../storage/records/imported';
import { dueIn } from '../../storage/records/service';
import { monthOf, withWeekdays } from '../measures/minutes';
import { NONE_DUE } from '../minutes/dues';
import { addDays } from '../workspace/days';
import { digest, isUnedited, type Marked } from './marks';

/** For this long an import can be taken back whole, so that a slip at a month's end does not stay. */
const DAYS_OF_GRACE = 7;

export interface PutBack<Saved> {
  changes: Partial<Saved>;
  /** How many values go back, and how many stay because she has edited them since. */
  restored: number;
  edited: number;
}

/** Whether a month has closed under a record's import. She may have signed its minutes. */
export function hasClosedMonths({ imported }: Marked, today: string): boolean {
  const day = imported?.time.slice(0, 10) ?? today;
  return monthOf(day) < monthOf(today) && addDays(day, DAYS_OF_GRACE) < today;
}

/** The values that the import replaced, but for those that she has edited since, and the earlier import's mark. */
export function putBack<Saved extends Marked>(record: Saved): PutBack<Saved> {
  const replaced = Object.entries(record.imported?.before ?? {});
  const back = replaced.filter(([field]) => field === 'imported' || isUnedited(record, field));
  // A goal's date is null when it has none, and every other field is then missing.
  const changes = Object.fromEntries(
    back.map(([field, value]) => [field, value ?? (field === 'by' ? null : undefined)]),
  );
  const restored = back.filter(([field]) => field !== 'imported' && field !== 'dueSetOn').length;
  return { changes: changes as Partial<Saved>, restored, edited: replaced.length - back.length };
}

/** The earlier import's mark, for which minutes that were put back are no edit of hers. */
function markWith(due: Client['due'], { imported, due: was }: Partial<Client>): Imported | undefined {
  if (imported?.after.due !== digest(was)) return imported;
  return { ...imported, after: { ...imported.after, due: digest(due) } };
}

/** As `putBack`, but what was due in a closed month stays: earlier minutes and days hold again from this month. */
export function putClientBack(client: Client, today: string): PutBack<Client> {
  const whole = putBack(client);
  const [back, month] = [whole.changes, monthOf(today)];
  if ('due' in back && !hasClosedMonths(client, today)) return whole;
  const days = 'weekdays' in back ? withWeekdays(client, back.weekdays, month) : {};
  const changes = { ...back, ...days };
  if ('due' in back) {
    const due = { ...(days.due ?? client.due), [month]: dueIn(back.due, month) ?? NONE_DUE };
    Object.assign(changes, { due, dueSetOn: client.dueSetOn, imported: markWith(due, back) });
  }
  return { ...whole, changes };
}
