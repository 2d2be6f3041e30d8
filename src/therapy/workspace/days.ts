import type { Session } from '../../storage/records/session';
import { localTimestamp } from '../../storage/time';
import { dayOf } from '../measures/goal';

/** Days as YYYY-MM-DD, both included. An end left out is open. */
export interface DayRange {
  from?: string;
  to?: string;
}

/** Today, or a day that many days on. */
export function localDay(daysOn = 0): string {
  const moment = new Date();
  moment.setDate(moment.getDate() + daysOn);
  return localTimestamp(moment).slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

export function isWithin(day: string, { from, to }: DayRange): boolean {
  return (!from || day >= from) && (!to || day <= to);
}

export function sessionsWithin(sessions: readonly Session[], range: DayRange): Session[] {
  return sessions.filter((session) => isWithin(dayOf(session), range));
}

/** Whether these days, oldest first, lie so far apart that a day without its year could mislead. */
export function needYears(days: readonly { day: string }[]): boolean {
  const [first, last] = [days[0], days.at(-1)];
  return first !== undefined && last !== undefined && Date.parse(last.day) - Date.parse(first.day) > 300 * 86_400_000;
}
