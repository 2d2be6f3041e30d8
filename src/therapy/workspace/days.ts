import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { localTimestamp } from '../../storage/time';

/** Days as YYYY-MM-DD, both included. An end left out is open. */
export interface DayRange {
  from?: string;
  to?: string;
}

/** The earliest and latest day. After a flight west, a later session can be on an earlier day. */
export function spanOf(days: readonly string[]): { first: string; last: string } | undefined {
  const sorted = [...days].sort();
  const [first, last] = [sorted[0], sorted.at(-1)];
  return first && last ? { first, last } : undefined;
}

/** Today, or a day that many days on. */
export function localDay(daysOn = 0): string {
  const moment = new Date();
  moment.setDate(moment.getDate() + daysOn);
  return localTimestamp(moment).slice(0, 10);
}

/** Monday is 1 and Sunday is 7. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/** February 30 parses, as a day in March. A date field never gives one, but an address or a file can. */
export const isRealDay = (text: string): boolean => isDay(text) && addDays(text, 0) === text;

export function isWithin(day: string, { from, to }: DayRange): boolean {
  return (!from || day >= from) && (!to || day <= to);
}

export function sessionsWithin<Dated extends Pick<Session, 'startedAt'>>(
  sessions: readonly Dated[],
  range: DayRange,
): Dated[] {
  return sessions.filter((session) => isWithin(dayOf(session), range));
}

/** Whether these days lie so far apart that a day without its year could mislead. */
export function needYears(days: readonly { day: string }[]): boolean {
  const span = spanOf(days.map(({ day }) => day));
  return span !== undefined && Date.parse(span.last) - Date.parse(span.first) > 300 * 86_400_000;
}

/** Two plans, or two of a family's devices, can each leave a record of the same day at home. */
export function countDays(sessions: readonly Pick<Session, 'startedAt'>[]): number {
  return new Set(sessions.map(dayOf)).size;
}
