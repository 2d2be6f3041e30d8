import { addDays, isRealDay } from '../../workspace/days';
import { plain } from './words';

export type DateOrder = 'monthFirst' | 'dayFirst';

/** The day that a cell means when it is read each way round, as YYYY-MM-DD. A way that gives no day is missing. */
export type DateReadings = Partial<Record<DateOrder, string>>;

const MONTHS = [
  'january february march april may june july august september october november december',
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
].map((names) => names.split(' '));

const TIME = /[t ,]+\d{1,2}:\d\d(:\d\d(\.\d+)?)?( ?[ap]\.? ?m\.?)?( ?(z|utc|[+-]\d\d:?\d\d))?$/;
const WEEKDAY =
  /^((mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?|lunes|martes|miercoles|jueves|viernes)\b[., ]+/;
/** A spreadsheet counts days from here, and shows the count in a cell that has lost its format. */
const DAY_ZERO = '1899-12-30';

function dayFrom(year = '', month: string | number = '', date = ''): string | undefined {
  if (!/^(20)?\d\d$/.test(year) || !/^\d\d?$/.test(date)) return undefined;
  const day = `20${year.slice(-2)}-${String(month).padStart(2, '0')}-${date.padStart(2, '0')}`;
  return isRealDay(day) ? day : undefined;
}

function monthOf(word: string): number {
  return Math.max(...MONTHS.map((names) => names.findIndex((name) => word.length > 2 && name.startsWith(word)))) + 1;
}

export function readDate(cell: string): DateReadings {
  const text = plain(cell.slice(0, 80)).replace(TIME, '').replace(WEEKDAY, '');
  const only = (day: string | undefined): DateReadings => (day ? { monthFirst: day, dayFirst: day } : {});
  if (/^[45]\d{4}([.,]\d+)?$/.test(text)) return only(addDays(DAY_ZERO, parseInt(text)));
  if (/^20\d{6}$/.test(text)) return only(dayFrom(text.slice(0, 4), text.slice(4, 6), text.slice(6)));

  const parts = text.replace(/(\d)(st|nd|rd|th|o)\b|\b(of|del?)\b/g, '$1').match(/\d+|[a-z]+/g) ?? [];
  const [first = '', second = '', third] = parts;
  if (parts.length !== 3) return {};
  if (first.length === 4 && /^\d/.test(first)) return only(dayFrom(first, monthOf(second) || second, third));
  if (monthOf(first)) return only(dayFrom(third, monthOf(first), second));
  if (monthOf(second)) return only(dayFrom(third, monthOf(second), first));
  const [monthFirst, dayFirst] = [dayFrom(third, first, second), dayFrom(third, second, first)];
  return { ...(monthFirst && { monthFirst }), ...(dayFirst && { dayFirst }) };
}

export const isEitherWay = ({ monthFirst, dayFirst }: DateReadings): boolean =>
  Boolean(monthFirst && dayFirst) && monthFirst !== dayFirst;

/** The order that a column's own dates prove. If some prove one and some the other, there is none. */
export function provenOrder(column: readonly DateReadings[]): DateOrder | undefined {
  const monthFirst = column.some((date) => date.monthFirst && !date.dayFirst);
  const dayFirst = column.some((date) => date.dayFirst && !date.monthFirst);
  if (monthFirst === dayFirst) return undefined;
  return monthFirst ? 'monthFirst' : 'dayFirst';
}
