import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import { weekdaysOn } from '../measures/minutes';
import { SCHOOL_WEEK } from '../measures/minuteTotals';
import { addDays, isRealDay, weekdayOf } from '../workspace/days';

export const FIRST_DAY = '2000-01-01';

/** Why nothing can be entered for this day. */
export function dayProblem(day: string, today: string): 'impossible' | 'future' | 'tooEarly' | undefined {
  if (!isRealDay(day)) return 'impossible';
  if (day > today) return 'future';
  return day < FIRST_DAY ? 'tooEarly' : undefined;
}

/** The nearest day before or after that falls on one of these weekdays, or with none, on a school day. */
export function nearestDay(day: string, step: 1 | -1, weekdays: readonly number[]): string {
  const next = addDays(day, step);
  return (weekdays.length > 0 ? weekdays : SCHOOL_WEEK).includes(weekdayOf(next))
    ? next
    : nearestDay(next, step, weekdays);
}

/** Monday to Friday, and any other day on which someone is seen. */
export function workingDays(scheduled: readonly Pick<Client, 'weekdays'>[]): number[] {
  return [...new Set([...SCHOOL_WEEK, ...scheduled.flatMap(({ weekdays = [] }) => weekdays)])];
}

export function groupOn(groups: readonly Group[], clientId: string, day: string): Group | undefined {
  return groups.find(({ members, weekdays }) => clientId in members && weekdays?.includes(weekdayOf(day)));
}

/** A client's own weekdays, and those of their groups. */
export function weekdaysOf(client: Client, groups: readonly Group[]): number[] {
  return [client, ...groups.filter(({ members }) => client.id in members)].flatMap(({ weekdays = [] }) => weekdays);
}

/** Those who are expected on a day: first the ones seen alone, then each group. If nobody has weekdays, everyone. */
export function expectedOn(all: readonly Client[], groups: readonly Group[], day: string): Client[] {
  const current = all.filter(({ archived }) => !archived);
  if (current.every((client) => weekdaysOf(client, groups).length === 0)) return current;
  const alone = current.filter(
    (client) => weekdaysOn(client, day).includes(weekdayOf(day)) && !groupOn(groups, client.id, day),
  );
  return [...alone, ...groups.flatMap((group) => current.filter(({ id }) => groupOn(groups, id, day) === group))];
}
