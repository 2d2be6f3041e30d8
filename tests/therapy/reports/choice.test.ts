import '../../storage/fakeStorage';
import { expect, test } from 'vitest';
import { mergeIn } from '../../../src/storage/door';
import { ownGoal } from '../../../src/storage/ownGoal';
import type { Client } from '../../../src/storage/records/client';
import { stampSession, type SessionDraft } from '../../../src/storage/sessions';
import { clients, goals } from '../../../src/storage/shelves';
import { typedItems } from '../../../src/therapy/paper/typedSession';
import { candidatesOf, hasRecords } from '../../../src/therapy/reports/choice';
import { activityRows } from '../../../src/therapy/reports/contents';
import { itemsFrom, sessionOn } from '../records';

const MARCH = { from: '2026-03-01', to: '2026-03-31' };
const HANDWRITING = ownGoal('handwriting', 'Will copy letters.');
const trials = (baseline = false) =>
  typedItems(HANDWRITING, { right: 3, cued: 1, missed: 1 }, '2026-03-03T12:00:00.000Z', baseline);

const on = (day: string, fields: Partial<SessionDraft> = {}) => ({
  startedAt: `${day}T23:30:00.000-08:00`,
  steps: [],
  ...fields,
});
const played = { items: itemsFrom('IIM') };

test.each<[string, boolean, Partial<Client>, Omit<SessionDraft, 'clientId'>[]]>([
  ['no session', false, {}, []],
  ['a result late on the last day', true, {}, [on('2026-03-31', played)]],
  ['results only before and after', false, {}, [on('2026-02-28', played), on('2026-04-01', played)]],
  ['a result, and later ones outside', true, {}, [on('2026-03-02', played), on('2026-04-01', played)]],
  ['a service with no activity', true, {}, [on('2026-03-02', { minutes: 30 })]],
  ['a score of her own goal', true, {}, [on('2026-03-02', { typed: true, items: trials() })]],
  ['practice at home', true, {}, [on('2026-03-02', { ...played, home: true })]],
  ['a session that was only opened', false, {}, [on('2026-03-02')]],
  ['work that was all not counted', false, {}, [on('2026-03-02', { items: itemsFrom('XX') })]],
  ['an absence', true, { absences: { '2026-03-09': { reason: 'absent' } } }, []],
  ['an earlier absence', false, { absences: { '2026-02-09': { reason: 'absent' } } }, []],
  ['minutes due', false, { due: { '2026-01': { minutes: 30, per: 'week' } } }, []],
])('a rated client with %s has records in the period: %s', async (_, expected, fields, sessions) => {
  const client = (await clients.save({ name: 'Client A', picture: 'hen-0', ...fields }))!;
  await goals.save({ ...HANDWRITING, clientId: client.id, rating: 'some', ratedOn: '2026-03-05' });
  await mergeIn([sessions.map((session) => stampSession({ ...session, clientId: client.id }))]);
  expect(await hasRecords(client, MARCH)).toBe(expected);
});

const CASELOAD = [
  { id: 'seen' },
  { id: 'unseen' },
  { id: 'left', archived: true },
  { id: 'long gone', archived: true },
  { id: 'sample', sample: true },
] as Client[];
const recorded = new Set(['seen', 'left', 'sample']);

function choice(shown: Client[], ticks = {}, onlySamples = false) {
  return candidatesOf(shown, { recorded, onlySamples, ticks }).map(({ client, kind, chosen }) => [
    client.id,
    kind,
    chosen,
  ]);
}

test('only current, real clients with records are chosen, and an archived one with none is not offered', () => {
  expect(choice(CASELOAD)).toEqual([
    ['seen', 'recorded', true],
    ['unseen', 'empty', false],
    ['left', 'archived', false],
    ['sample', 'sample', false],
  ]);
});

test('a tick brings anyone in, or leaves them out', () => {
  const ticked = choice(CASELOAD, { seen: false, unseen: true, left: true, sample: true });
  expect(ticked.map(([, , chosen]) => chosen)).toEqual([false, true, true, true]);
});

test('samples are chosen where there is nobody else', () => {
  expect(choice(CASELOAD.slice(-1), {}, true)).toEqual([['sample', 'recorded', true]]);
});

test('her own goals are never rows of the activities', () => {
  const rows = activityRows([
    sessionOn(3, [...itemsFrom('II', { activity: 'sorting' }), ...trials()]),
    sessionOn(4, trials()),
  ]);
  expect(rows.map(({ activity, sessions }) => [activity, sessions])).toEqual([['sorting', 1]]);
});
