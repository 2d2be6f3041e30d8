import type { ServiceKind } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import {
  addMonths,
  awaitsMinutes,
  daysOfMonth,
  isService,
  monthOf,
  recordedDays,
  scheduleIn,
  serviceKindOf,
  type Days,
  type Served,
} from './minutes';

export interface MinuteTotals {
  /** Confirmed minutes, make-ups included. */
  given: number;
  byKind: Record<ServiceKind, number>;
  /** The part of `given` that was in make-ups. */
  makeUp: number;
  /** Missing if none of these days was owed. */
  due?: number;
  /** The first day that is owed, where that leaves out some of these days. */
  dueFrom?: string;
  services: number;
  absences: number;
  /** Sessions whose length is not confirmed. They are in no other figure. */
  toConfirm: number;
}

export const SCHOOL_WEEK = [1, 2, 3, 4, 5];

const isIn = (day: string, { from = '', to }: Days): boolean => day >= from && day <= to;
const minutesIn = (sessions: readonly Session[]): number => sessions.reduce((sum, one) => sum + (one.minutes ?? 0), 0);
const dayIn = (month: string, date: number): string => `${month}-${String(date).padStart(2, '0')}`;
const dateOf = (day: string): number => Number(day.slice(8));

function firstMonthOf({ due = {} }: Served): string | undefined {
  return Object.keys(due)
    .sort()
    .find((month) => due[month]?.minutes);
}

/** Unless she has chosen it, this is the day on which the minutes were entered, or an earlier service or absence. */
export function firstDayDue(client: Served, sessions: readonly Session[]): string | undefined {
  const month = firstMonthOf(client);
  if (!month || client.dueFrom) return month && client.dueFrom;
  const [first = ''] = [client.dueSetOn ?? dayIn(month, 1), ...recordedDays(client, sessions)].sort();
  return monthOf(first) > month ? dayIn(month, 1) : first;
}

function owedDayTest(client: Served, sessions: readonly Session[], first: string): (day: string) => boolean {
  const { archived, archivedOn = {}, dueFrom } = client;
  const recorded = recordedDays(client, sessions);
  const [days, months] = [new Set(recorded), new Set(recorded.map(monthOf))];
  const begun = dueFrom ?? firstMonthOf(client) ?? first;
  const changes = Object.keys(archivedOn).sort();
  // One who was archived on an unknown day left with their last record.
  const last = archived && !archivedOn[changes.at(-1) ?? ''] ? (recorded.at(-1) ?? '') : undefined;
  const isAway = (day: string): boolean =>
    (last !== undefined && day > last) || Boolean(archivedOn[changes.findLast((on) => on <= day) ?? '']);
  return (day) => day >= first && (day >= begun || months.has(monthOf(day))) && (days.has(day) || !isAway(day));
}

/** What is due on the days of one month that count. It is rounded once, so a quarter is the sum of its months. */
function dueInMonth(client: Served, month: string, counts: (day: string) => boolean): number | undefined {
  const due = scheduleIn(client, month);
  const days = Array.from({ length: dateOf(daysOfMonth(month).to) }, (_, at) => dayIn(month, at + 1));
  if (!due || !days.some(counts)) return undefined;
  const weekdays = due.weekdays.length > 0 ? due.weekdays : SCHOOL_WEEK;
  const scheduled = days.filter((day) => weekdays.includes(new Date(day).getUTCDay() || 7));
  const shares = due.per === 'week' ? weekdays.length : scheduled.length;
  return Math.round((due.minutes * scheduled.filter(counts).length) / shares);
}

function dueWithin(client: Served, sessions: readonly Session[], days: Days): number | undefined {
  const first = firstDayDue(client, sessions);
  if (!first) return undefined;
  const isOwed = owedDayTest(client, sessions, first);
  const start = monthOf(days.from && days.from > first ? days.from : first);
  let total: number | undefined;
  // A year past 9999 is written with a plus sign, which sorts first.
  for (let month = start; month >= start && month <= monthOf(days.to); month = addMonths(month, 1)) {
    const due = dueInMonth(client, month, (day) => isIn(day, days) && isOwed(day));
    if (due !== undefined) total = (total ?? 0) + due;
  }
  return total;
}

/** A client's totals for any days. `sessions` holds all of theirs. */
export function minuteTotals(client: Served, sessions: readonly Session[], days: Days): MinuteTotals {
  const within = sessions.filter((session) => isIn(dayOf(session), days));
  const services = within.filter(isService);
  const ofKind = (kind: ServiceKind): number => minutesIn(services.filter((one) => serviceKindOf(one) === kind));
  const [due, first] = [dueWithin(client, sessions, days), firstDayDue(client, sessions)];
  return {
    given: minutesIn(services),
    byKind: { individual: ofKind('individual'), group: ofKind('group'), remote: ofKind('remote') },
    makeUp: minutesIn(services.filter(({ makeUp }) => makeUp)),
    due,
    dueFrom: due !== undefined && first && first > (days.from ?? '') ? first : undefined,
    services: services.length,
    absences: Object.keys(client.absences ?? {}).filter((day) => isIn(day, days)).length,
    toConfirm: within.filter(awaitsMinutes).length,
  };
}

/** The date in this month up to which minutes are late if they have not been given. It is below 1 if none are. */
function lastLateDate(client: Served, sessions: readonly Session[], today: string): number {
  const due = scheduleIn(client, monthOf(today));
  if (due?.per !== 'week') return 0;
  const sinceFriday = (new Date(today).getUTCDay() + 2) % 7 || 7;
  const settled = recordedDays(client, sessions).includes(today);
  return dateOf(today) - (due.weekdays.length > 0 ? Number(!settled) : sinceFriday);
}

/**
 * The part of these days' minutes that can no longer be given on time: that of each scheduled day which is over, or has
 * its service or absence. With no weekdays it is that of each finished week, and monthly minutes wait for the month's end.
 */
export function dueSoFar(client: Served, sessions: readonly Session[], days: Days, today: string): number | undefined {
  if (dueWithin(client, sessions, days) === undefined) return undefined;
  // The 0th of a month sorts after all of the month before.
  const late = dayIn(monthOf(today), Math.max(0, lastLateDate(client, sessions, today)));
  return dueWithin(client, sessions, { ...days, to: late < days.to ? late : days.to }) ?? 0;
}
