import type { Client } from '../../storage/records/client';
import { dueIn, type Absence, type Due, type ServiceKind } from '../../storage/records/service';
import { endedEmpty, type Session, type SessionRecord } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';

export type Scheduled = Pick<Client, 'due' | 'weekdays'>;
export type Served = Scheduled & Partial<Pick<Client, 'absences' | 'archived' | 'archivedOn' | 'dueSetOn' | 'dueFrom'>>;

/** Days as YYYY-MM-DD, both included. With no `from`, it starts with the client's first record. */
export interface Days {
  from?: string;
  to: string;
}

/** Offered to a client who has had no service yet, and whose minutes due do not say how long a visit is. */
const COMMON_MINUTES = 30;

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

/** It holds a day's baselines and nothing else, so that they stay apart from that day's other scores. */
export function holdsBaselines({ typed, tallies, minutes }: Session): boolean {
  return Boolean(typed) && !minutes && tallies.length > 0 && tallies.every(({ baseline }) => baseline);
}

export function awaitsMinutes(session: Session): boolean {
  return !session.home && !session.typed && session.minutes === undefined && !endedEmpty(session);
}

/** The minutes that hold in a month, with the weekdays that held then. */
export function scheduleIn(client: Scheduled, month: string): (Due & { weekdays: number[] }) | undefined {
  const due = dueIn(client.due, month);
  return due?.minutes ? { ...due, weekdays: [...new Set(due.weekdays ?? client.weekdays)] } : undefined;
}

/** An earlier month keeps the weekdays that its minutes were due on. */
export function weekdaysOn(client: Scheduled, day: string): readonly number[] {
  return dueIn(client.due, monthOf(day))?.weekdays ?? client.weekdays ?? [];
}

/** The length of one visit, where the minutes due say it. */
export function usualMinutes(client: Scheduled, month: string): number | undefined {
  const due = scheduleIn(client, month);
  const visits = due?.visits || (due?.per === 'week' && due.weekdays.length);
  return due && visits ? Math.max(1, Math.round(due.minutes / visits)) : undefined;
}

/** The length that one tap confirms. */
export function offeredMinutes(client: Scheduled, sessions: readonly Session[], day: string): number {
  return usualMinutes(client, monthOf(day)) ?? sessions.findLast(isService)?.minutes ?? COMMON_MINUTES;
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

/** The changes that archive a client or bring them back, and leave what was due on earlier days as it was. */
export function withArchived({ archivedOn }: Served, archived: boolean, today: string): Partial<Client> {
  return { archived, archivedOn: { ...archivedOn, [today]: archived } };
}

/** The days on which a client has a service or an absence, in order. */
export function recordedDays(client: Served, sessions: readonly Session[]): string[] {
  return [...Object.keys(client.absences ?? {}), ...sessions.filter(isService).map(dayOf)].sort();
}

export const isAbsent = ({ absences }: Client, day: string): boolean => absences?.[day] !== undefined;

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
