import type { Client } from '../../storage/records/client';
import { dueIn, type Absence, type Due, type ServiceKind } from '../../storage/records/service';
import { endedEmpty, type Session, type SessionRecord } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';

export type Scheduled = Pick<Client, 'due' | 'weekdays'>;
export type Served = Scheduled & Partial<Pick<Client, 'absences' | 'archived'>>;

/** Days as YYYY-MM-DD, both included. With no `from`, it starts with the client's first record. */
export interface Days {
  from?: string;
  to: string;
}

export interface MinuteTotals {
  /** Confirmed minutes, make-ups included. */
  given: number;
  byKind: Record<ServiceKind, number>;
  /** The part of `given` that was in make-ups. */
  makeUp: number;
  /** Missing if none were due in any of these months. */
  due?: number;
  services: number;
  absences: number;
  /** Sessions whose length is not confirmed. They are in no other figure. */
  toConfirm: number;
}

const SCHOOL_WEEK = [1, 2, 3, 4, 5];

export const monthOf = (day: string): string => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return monthOf(first.toISOString());
}

export function daysOfMonth(month: string): Required<Days> {
  const last = new Date(`${month}-01`);
  last.setUTCMonth(last.getUTCMonth() + 1, 0);
  return { from: `${month}-01`, to: `${month}-${last.getUTCDate()}` };
}

export function serviceKindOf({ service, groupId }: Pick<SessionRecord, 'service' | 'groupId'>): ServiceKind {
  return service ?? (groupId ? 'group' : 'individual');
}

/** The time from start to end, which the therapist has yet to confirm. */
export function clockMinutes({ startedAt, endedAt, typed }: SessionRecord): number | undefined {
  if (!endedAt || typed) return undefined;
  return Math.max(1, Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 60_000));
}

/** Zero minutes is how the therapist says that a session was no service. */
export function isService({ home, minutes }: Pick<SessionRecord, 'home' | 'minutes'>): boolean {
  return !home && Boolean(minutes);
}

export function awaitsMinutes(session: Session): boolean {
  return !session.home && !session.typed && session.minutes === undefined && !endedEmpty(session);
}

/** The minutes that hold in a month, with the weekdays that held then. */
export function scheduleIn(client: Scheduled, month: string): (Due & { weekdays: number[] }) | undefined {
  const due = dueIn(client.due, month);
  return due?.minutes ? { ...due, weekdays: [...new Set(due.weekdays ?? client.weekdays)] } : undefined;
}

/** The length of one visit, where the minutes due say it. */
export function usualMinutes(client: Scheduled, month: string): number | undefined {
  const due = scheduleIn(client, month);
  const visits = due?.visits || (due?.per === 'week' && due.weekdays.length);
  return due && visits ? Math.max(1, Math.round(due.minutes / visits)) : undefined;
}

/** The changes that give a client other weekdays from this month on. Earlier months keep what was due in them. */
export function withWeekdays(client: Scheduled, weekdays: number[] | undefined, month: string): Partial<Client> {
  const [before, current] = [client.weekdays ?? [], dueIn(client.due, month)];
  const same = [...before].sort().join() === [...(weekdays ?? [])].sort().join();
  if (same || !current) return { weekdays };
  const entries = Object.entries<Due>({ ...client.due, [month]: current }).map(
    ([from, { weekdays: kept = before, ...due }]) => [from, from < month ? { ...due, weekdays: kept } : due] as const,
  );
  return { weekdays, due: Object.fromEntries(entries) };
}

/** How many days of one month, from its `first` to its `last`, fall on these weekdays. */
function countDays(month: string, first: number, last: number, weekdays: readonly number[]): number {
  const before = new Date(`${month}-01`).getUTCDay() + 5;
  let count = 0;
  for (let date = first; date <= last; date++) count += Number(weekdays.includes(((before + date) % 7) + 1));
  return count;
}

const dateOf = (day: string): number => Number(day.slice(8));

/** The months in which a client has a service or an absence. */
export function recordedMonths(client: Served, sessions: readonly Session[]): string[] {
  return [...Object.keys(client.absences ?? {}), ...sessions.filter(isService).map(dayOf)].map(monthOf);
}

function isOwedIn(client: Served, sessions: readonly Session[], month: string): boolean {
  const begun = Object.keys(client.due ?? {}).some((from) => from <= month);
  return (begun && !client.archived) || recordedMonths(client, sessions).includes(month);
}

/** What is due in those days of one month. Each month is rounded once, so a quarter is the sum of its months. */
function dueInMonth(client: Served, sessions: readonly Session[], month: string, days: Days): number | undefined {
  const due = scheduleIn(client, month);
  if (!due || !isOwedIn(client, sessions, month)) return undefined;
  const weekdays = due.weekdays.length > 0 ? due.weekdays : SCHOOL_WEEK;
  const length = dateOf(daysOfMonth(month).to);
  const first = days.from && monthOf(days.from) === month ? dateOf(days.from) : 1;
  const last = monthOf(days.to) === month ? dateOf(days.to) : length;
  const whole = due.per === 'week' ? weekdays.length : countDays(month, 1, length, weekdays);
  return Math.round((due.minutes * countDays(month, first, last, weekdays)) / whole);
}

function dueWithin(client: Served, sessions: readonly Session[], days: Days): number | undefined {
  const [earliest] = [...Object.keys(client.due ?? {}), ...recordedMonths(client, sessions)].sort();
  if (!earliest) return undefined;
  const start = days.from && monthOf(days.from) > earliest ? monthOf(days.from) : earliest;
  let total: number | undefined;
  // A year past 9999 is written with a plus sign, which sorts first.
  for (let month = start; month >= start && month <= monthOf(days.to); month = addMonths(month, 1)) {
    const due = dueInMonth(client, sessions, month, days);
    if (due !== undefined) total = (total ?? 0) + due;
  }
  return total;
}

const isIn = (day: string, { from = '', to }: Days): boolean => day >= from && day <= to;
const minutesIn = (sessions: readonly Session[]): number => sessions.reduce((sum, one) => sum + (one.minutes ?? 0), 0);

/** A client's totals for any days. `sessions` holds at least all of theirs in the months that those days touch. */
export function minuteTotals(client: Served, sessions: readonly Session[], days: Days): MinuteTotals {
  const within = sessions.filter((session) => isIn(dayOf(session), days));
  const services = within.filter(isService);
  const ofKind = (kind: ServiceKind): number => minutesIn(services.filter((one) => serviceKindOf(one) === kind));
  return {
    given: minutesIn(services),
    byKind: { individual: ofKind('individual'), group: ofKind('group'), remote: ofKind('remote') },
    makeUp: minutesIn(services.filter(({ makeUp }) => makeUp)),
    due: dueWithin(client, sessions, days),
    services: services.length,
    absences: Object.keys(client.absences ?? {}).filter((day) => isIn(day, days)).length,
    toConfirm: within.filter(awaitsMinutes).length,
  };
}

/**
 * The part of a month's minutes that can no longer be given on time: that of each scheduled day which is over, or has
 * its service or absence. With no weekdays it is that of each finished week, and monthly minutes wait for the month's end.
 */
export function dueSoFar(
  client: Served,
  sessions: readonly Session[],
  month: string,
  today: string,
): number | undefined {
  const whole = dueInMonth(client, sessions, month, daysOfMonth(month));
  const due = scheduleIn(client, month);
  if (whole === undefined || !due || month < monthOf(today)) return whole;
  if (month > monthOf(today) || due.per === 'month') return 0;
  const settled = client.absences?.[today] || sessions.some((one) => isService(one) && dayOf(one) === today);
  const sinceFriday = (new Date(today).getUTCDay() + 2) % 7 || 7;
  const last = dateOf(today) - (due.weekdays.length > 0 ? Number(!settled) : sinceFriday);
  return last < 1 ? 0 : dueInMonth(client, sessions, month, { to: `${month}-${String(last).padStart(2, '0')}` });
}

export interface DatedAbsence extends Absence {
  day: string;
  /** The days of the services that make up for it. */
  madeUpOn: string[];
  /** A service is recorded on the same day. Both stand, and both count. */
  alsoServed: boolean;
}

/** Oldest first. `sessions` holds all of the client's, since a make-up can come in any month. */
export function absencesOf(client: Pick<Client, 'absences'>, sessions: readonly Session[]): DatedAbsence[] {
  const services = sessions.filter(isService);
  return Object.entries(client.absences ?? {})
    .map(([day, absence]) => ({
      ...absence,
      day,
      madeUpOn: services.filter(({ makeUp }) => makeUp?.for === day).map(dayOf),
      alsoServed: services.some((session) => dayOf(session) === day),
    }))
    .sort((a, b) => a.day.localeCompare(b.day));
}
