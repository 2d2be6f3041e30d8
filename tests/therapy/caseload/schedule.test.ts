import { expect, test } from 'vitest';
import type { Client } from '../../../src/storage/records/client';
import type { Group } from '../../../src/storage/records/group';
import { listDay, weekOf, type DayList } from '../../../src/therapy/caseload/schedule';
import { nearReview, standingOn } from '../../../src/therapy/caseload/standing';
import { itemsFrom, sessionOn } from '../records';

const MONDAY = '2026-03-02';
const client = (id: string, details: Partial<Client> = {}) => ({ id, name: id, ...details }) as Client;
const group = (id: string, members: string, weekdays: number[]): Group => ({
  id,
  name: id,
  updatedAt: 0,
  weekdays,
  members: Object.fromEntries([...members].map((member, seat) => [member, seat])),
});

const ids = (clients: Client[]) => clients.map(({ id }) => id).join('');
const brief = ({ groups, alone, others, otherGroups }: DayList) => ({
  groups: groups.map(({ carded }) => ids(carded)),
  alone: ids(alone),
  others: ids(others),
  otherGroups: otherGroups.map((listed) => listed.group.id),
});

const clients = [
  client('a', { weekdays: [1] }),
  client('b'),
  client('c', { weekdays: [1, 3] }),
  client('d', { weekdays: [2], absences: { [MONDAY]: { reason: 'absent' } } }),
  client('e', { weekdays: [2] }),
  client('f'),
];
// Nobody on the caseload is x.
const caseload = { clients, groups: [group('one', 'bxa', [1]), group('two', 'af', [1]), group('three', 'ce', [5])] };

test('each client has one card: in their first group of the day, else alone, else with everyone else', () => {
  expect(brief(listDay(MONDAY, caseload))).toEqual({
    groups: ['ba', 'f'],
    alone: 'cd',
    others: 'e',
    otherGroups: ['three'],
  });
});

test('a group goes with any member who is shown, and still knows the rest', () => {
  const list = listDay(MONDAY, caseload, clients.slice(1, 2));
  expect(brief(list)).toEqual({ groups: ['b'], alone: '', others: '', otherGroups: [] });
  expect(ids(list.groups[0]!.members)).toBe('ba');
});

test('an earlier month keeps the weekdays that held in it', () => {
  const due = { minutes: 30, per: 'week' } as const;
  const moved = client('a', { weekdays: [2], due: { '2026-03': { ...due, weekdays: [1] }, '2026-04': due } });
  const aloneOn = (day: string) => ids(listDay(day, { clients: [moved], groups: [] }).alone);
  expect([MONDAY, '2026-03-03', '2026-04-06', '2026-04-07'].map(aloneOn)).toEqual(['a', '', '', 'a']);
});

test('a week runs from Monday, across a year’s end, with the weekend only where it is needed', () => {
  const dates = (day: string, used: number[]) => weekOf(day, new Set(used), MONDAY).map((one) => one.slice(8));
  expect(dates('2026-01-01', [1])).toEqual(['29', '30', '31', '01', '02']);
  expect(dates('2026-01-01', [6])).toEqual(['29', '30', '31', '01', '02', '03']);
  expect(dates('2026-01-04', [1])).toEqual(['29', '30', '31', '01', '02', '04']);
});

test('a day’s standing adds its confirmed minutes, and never hides a session that is still to confirm', () => {
  const sessions = [
    sessionOn(1, [], { minutes: 45 }),
    sessionOn(2, [], { id: 'first', minutes: 20 }),
    sessionOn(2, [], { id: 'second', minutes: 15 }),
    sessionOn(2, itemsFrom('I'), { id: 'home', home: true }),
    sessionOn(2, itemsFrom('I'), { id: 'open' }),
  ];
  const given = { minutes: 35, id: 'second' };
  expect(standingOn(MONDAY, sessions)).toEqual({ given, toConfirm: { id: 'open' } });
  expect(standingOn(MONDAY, sessions, { id: 'open' })).toEqual({ given });
});

test('a baseline, or a session that was no service, leaves the day still to do', () => {
  const baseline = sessionOn(2, itemsFrom('I', { baseline: true }), { typed: true });
  expect(standingOn(MONDAY, [baseline, sessionOn(2, itemsFrom('I'), { minutes: 0 })])).toEqual({});
  expect(standingOn(MONDAY, [sessionOn(2, itemsFrom('I'), { typed: true })])).toEqual({
    scoresOnly: { id: 'march-2' },
  });
});

test('a review date is near for thirty days on either side', () => {
  const near = ['2026-01-30', '2026-01-31', '2026-04-01', '2026-04-02'].filter((reviewOn) =>
    nearReview({ reviewOn }, MONDAY),
  );
  expect(near).toEqual(['2026-01-31', '2026-04-01']);
});
