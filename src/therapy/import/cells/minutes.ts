import type { Due } from '../../../storage/records/service';
import { MOST_DUE } from '../../minutes/dues';
import { plain } from './words';

export type Period = Due['per'];
export type ServiceField = 'minutes' | 'visits' | 'length';
export type MinutesProblem = 'minutes' | 'period' | 'twoPeriods' | 'noVisits' | 'noMinutes';

/** What one cell says of a service. `minutes` is the total, and `length` is that of one visit. */
export type Service = Partial<Record<ServiceField, number>> & { per?: Period };

export interface RowDue {
  due: Due;
  /** No cell or heading names the period. */
  isAssumed: boolean;
  /** It is one visit on each of the row's weekdays. */
  byDays: boolean;
}

const WEEK = /\b(weekly|weeks?|wkly|wks?|w|semanal(es|mente)?|semanas?|sem|mpw)\b/g;
const MONTH = /\b(monthly|months?|mths?|mo|mensual(es|mente)?|mes|mpm)\b/g;
const OTHER_PERIOD =
  /\b(bi ?-?(weekly|monthly)|other|(every|cada) \d|daily|day|dia|diari|quarter|qtr|term|semest|trimest|quincen|year|yr|annual|anual|ano\b)/;
/** As in "60 min/2 weeks" or "for 36 weeks", where the number counts periods and not visits. */
const COUNTED_PERIODS =
  /\d[ -]*(weeks|wks|months|mths|mos|semanas|meses)\b|(\/|\b(per|por)) ?\d+[ -]*(week|wk|month|mo)\b/;
const HOURS = /\b(hours?|hrs?|h|horas?)\b/g;
const MINUTES = /\b(minutes?|minutos?|mins?|m)\b|['’′]/g;
const TIMES = /\b(x|times?|sessions?|visits?|veces|vez|sesion(es)?|visitas?)\b|[×*@]/g;
const EACH = /(\bper|\bpor|\ba|\beach|\/) ?(session|visit|sesion|visita)\b|\beach$|\bcada una\b/g;
const FILLER =
  /\b(a|al|an|at|per|por|la|de|of|for|each|every|cada|ot|direct[oa]?|individual(es)?|ind|indiv|group|grupo|grupal(es)?)\b/g;
const NUMBER_WORDS: Record<string, string> = { once: '1 x', twice: '2 x', una: '1', dos: '2', tres: '3' };
/** A smaller number with no unit is more likely to count visits or hours. */
const FEWEST_MINUTES = 5;

const has = (pattern: RegExp, text: string): boolean => text.search(pattern) >= 0;

function periodIn(text: string): Period | 'other' | undefined {
  const [week, month] = [has(WEEK, text), has(MONTH, text)];
  if (OTHER_PERIOD.test(text) || COUNTED_PERIODS.test(text) || (week && month)) return 'other';
  return week ? 'week' : month ? 'month' : undefined;
}

/** A cell's numbers and units, with N for a number, T for minutes, X for "times" and P for the period. */
function shapeOf(text: string): { shape: string; numbers: number[] } {
  const marked = text
    .replace(EACH, ' ')
    .replace(WEEK, ' P ')
    .replace(MONTH, ' P ')
    .replace(HOURS, ' H ')
    .replace(MINUTES, ' T ')
    .replace(TIMES, ' X ')
    .replace(FILLER, ' ')
    .replace(/(?:\b(\d) )?\b([13])[/⁄]([24])(?= +H)/g, (_, whole = 0, over, under) =>
      String(Number(whole) + over / under),
    )
    // No visit lasts ten hours, so 30:00 is minutes and seconds.
    .replace(/\b([1-9]\d):00(?!:)( +T)?/g, '$1 T')
    .replace(/(\d+):(\d\d)(:00)?/g, '$1 H $2 T')
    .replace(/([\d.]+)[ -]*H( +(\d+) +T)?/g, (_, hours, __, more = 0) => `${Number(hours) * 60 + Number(more)} T`);
  const tokens = marked.match(/\d*\.?\d+|-(?= ?\d)|[^\s/.,:()-]/g) ?? [];
  const isNumber = (token: string): boolean => /\d/.test(token);
  return {
    shape: tokens.map((token) => (isNumber(token) ? 'N' : token)).join(''),
    numbers: tokens.filter(isNumber).map(Number),
  };
}

function amountsIn(text: string, field: ServiceField, inHours: boolean): Service | undefined {
  const { shape, numbers } = shapeOf(text);
  const [a = 0, b = 0, c = 0] = numbers;
  // "60 min/week" is a total, whatever its column.
  const timeField =
    (field === 'length' && !/TP/.test(shape) && !/^NP$/.test(shape)) || has(EACH, text) ? 'length' : 'minutes';
  const times = (visits: number, length: number): Service => ({ visits, minutes: visits * length });
  // The 2 of "2/3 hour" is no count of visits.
  if (/\d[/⁄]\d+ (h|hrs?|hours?|horas?)\b/.test(text) && shape.includes('NN')) return undefined;
  if (shape === 'P') return {};
  if (/^P?NXP?$/.test(shape) || (field === 'visits' && /^P?NP?$/.test(shape) && a < 15)) return { visits: a };
  if (/^P?NTP?$/.test(shape)) return { [timeField]: a };
  if (/^P?NP?$/.test(shape))
    return inHours ? { [timeField]: a * 60 } : a && a < FEWEST_MINUTES ? undefined : { [timeField]: a };
  if (/^P?NXNP?$/.test(shape))
    return Math.max(a, b) < FEWEST_MINUTES ? undefined : times(Math.min(a, b), Math.max(a, b));
  if (/^P?N(X+P?X?|P|)-?NTX?P?$|^NX?PX?-?N$/.test(shape) && !shape.startsWith('N-')) return times(a, b);
  if (/^P?NTX?(XN|-?NX|NP)P?$|^NNXP?$/.test(shape)) return times(b, a);
  if (/^NT?P?NXNT?P?$/.test(shape) && a === b * c) return times(Math.min(b, c), Math.max(b, c));
  return undefined;
}

/** Services that are listed together, such as "1 x 30 individual + 1 x 30 group". */
function sumOf(parts: readonly (Service | undefined)[]): Service | undefined {
  if (parts.length < 2 || !parts.every((part) => part?.minutes !== undefined)) return undefined;
  const total = (field: ServiceField): number => parts.reduce((sum, part) => sum + (part?.[field] ?? NaN), 0);
  return { minutes: total('minutes'), ...(total('visits') > 0 && { visits: total('visits') }) };
}

/** The heading gives the period and the unit where the cell does not. */
export function readService(cell: string, field: ServiceField, heading = ''): Service | MinutesProblem {
  // 1,200 and 1.200 are each a thousand in one language and one in another.
  if (cell.length > 200 || /\d[.,]\d{3}/.test(cell)) return 'minutes';
  const text = plain(cell.replaceAll('\n', ' ; ').replace(/[¼½¾]/g, ' $&'))
    .replace(/(\d),(\d)(?!\d* ?x|\d+ ?min)/g, '$1.$2')
    .replace(/(\d)(?=[a-z])|([a-z])(?=\d)/g, '$1$2 ')
    .replace(/\bx(?=w|mo)/g, 'x ')
    .replace(/\b(once|twice|dos|tres|una(?= ))\b/g, (word) => NUMBER_WORDS[word] ?? word);
  const above = plain(heading).replaceAll('_', ' ');
  const per = periodIn(text) ?? periodIn(above);
  if (per === 'other') return 'period';
  const read = (part: string): Service | undefined => amountsIn(part, field, has(HOURS, above));
  const amounts = read(text.replaceAll(';', ' ')) ?? sumOf(text.split(/[+;&,]|\b(?:and|y)\b/).map(read));
  return amounts ? { ...amounts, ...(per && { per }) } : 'minutes';
}

/** What a row's cells come to together. With a visit's length and no count of visits, each of its weekdays is one. */
export function dueFrom(services: readonly Service[], weekdays: number, assumed: Period): RowDue | MinutesProblem {
  const all = Object.assign({}, ...services) as Service;
  const agrees = (service: Service): boolean =>
    Object.entries(service).every(([part, value]) => all[part as keyof Service] === value);
  if (!services.every(agrees)) return 'minutes';
  const byDays = all.minutes === undefined && all.visits === undefined && all.per !== 'month' && weekdays > 0;
  // "Monthly" in a cell of its own is one visit a month.
  const once = services.some((service) => Object.keys(service).join() === 'per') && all.length ? 1 : undefined;
  const { length, visits = byDays ? weekdays : once, per = byDays ? 'week' : undefined } = all;
  if (all.minutes === undefined && length === undefined) return 'noMinutes';
  const minutes = all.minutes ?? (visits === undefined ? undefined : visits * (length ?? 0));
  if (minutes === undefined) return 'noVisits';
  const isSound = [minutes, visits ?? 1].every(Number.isInteger) && minutes <= MOST_DUE;
  if (!isSound || (visits && length && ![visits * length, length].includes(minutes))) return 'minutes';
  return { due: { minutes, per: per ?? assumed, ...(visits ? { visits } : {}) }, isAssumed: !per, byDays };
}
