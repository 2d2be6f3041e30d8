import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import { isAbsent, weekdaysOn } from '../measures/minutes';
import { memberIds } from '../session/group/members';
import { addDays, weekdayOf } from '../workspace/days';

export interface ListedGroup {
  group: Group;
  /** Those who are on the caseload, in the order of their seats. */
  members: Client[];
  /** The members who have their card in this group. */
  carded: Client[];
}

/** The caseload as one day divides it. Each client has one card. */
export interface DayList {
  groups: ListedGroup[];
  alone: Client[];
  others: Client[];
  otherGroups: ListedGroup[];
}

export function weekdaysInUse(everyone: readonly { weekdays?: number[] }[]): Set<number> {
  return new Set(everyone.flatMap(({ weekdays = [] }) => weekdays));
}

/** Monday to Friday of a day's week. Saturday and Sunday are there if they are used, chosen or today. */
export function weekOf(day: string, used: ReadonlySet<number>, today: string): string[] {
  const week = [1, 2, 3, 4, 5, 6, 7].map((weekday) => addDays(day, weekday - weekdayOf(day)));
  return week.filter((one, at) => at < 5 || used.has(at + 1) || one === day || one === today);
}

/**
 * A member's visit on the group's day is the group's, so they are not listed alone too. With no `day`, nobody is
 * scheduled. `shown` are the clients to list, and a group goes with them unless it `isSought` by its own name.
 */
export function listDay(
  day: string | undefined,
  caseload: { clients: readonly Client[]; groups: readonly Group[] },
  shown: readonly Client[] = caseload.clients,
  isSought: (group: Group) => boolean = () => false,
): DayList {
  const byId = new Map(caseload.clients.map((client) => [client.id, client]));
  const unlisted = new Set(shown);
  const isShown = new Set(shown);
  const isOnDay = (weekdays: readonly number[] = []): boolean => day !== undefined && weekdays.includes(weekdayOf(day));
  const list: DayList = { groups: [], alone: [], others: [], otherGroups: [] };

  for (const group of caseload.groups) {
    const members = memberIds(group).flatMap((id) => byId.get(id) ?? []);
    const sought = isSought(group);
    if (!sought && !members.some((member) => isShown.has(member))) continue;
    if (members.length > 0 && isOnDay(group.weekdays)) {
      list.groups.push({ group, members, carded: members.filter((member) => unlisted.delete(member)) });
    } else list.otherGroups.push({ group, members, carded: [] });
  }
  for (const client of unlisted) {
    const expected = day !== undefined && (isOnDay(weekdaysOn(client, day)) || isAbsent(client, day));
    (expected ? list.alone : list.others).push(client);
  }
  return list;
}
