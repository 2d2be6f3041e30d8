import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { db } from '../../../src/storage/database';
import { saveItem } from '../../../src/storage/items';
import { writeLocal } from '../../../src/storage/local';
import { SessionStepSchema } from '../../../src/storage/records/session';
import { sessionsOf } from '../../../src/storage/sessions';
import { clients, plans } from '../../../src/storage/shelves';
import { usualStep } from '../../../src/session/steps';
import { canResume, lengthLeft } from '../../../src/therapy/session/resuming';
import { bookmarkGame, clearBookmark, readBookmark, readMembers } from '../../../src/therapy/session/sitting';
import { begin, closeSession, lastAgenda, resumeOrRepeat } from '../../../src/therapy/session/starting';
import { readMatch } from '../../../src/game/screens/saved';
import bookmark from '../../fixtures/sitting-v1.json';
import { anItem } from '../../storage/examples';

const newClient = async (settings = {}) => (await clients.save({ name: 'Ana', picture: 'hen-1', settings }))!;

async function playOneItem(): Promise<string> {
  const { id } = (await readMembers())![0].record;
  await saveItem(id, anItem());
  return id;
}

afterEach(() => vi.restoreAllMocks());

test('Start resumes an open session, repeats an ended one, and follows a plan that was edited since', async () => {
  const client = await newClient();
  expect(await resumeOrRepeat(client)).toBe(false);
  const plan = (await plans.save({ name: 'Weekly', steps: [usualStep('colors')] }))!;
  await begin([{ client, steps: plan.steps, planId: plan.id }]);
  const first = await playOneItem();
  await resumeOrRepeat(client);
  expect(readBookmark().sessionIds).toEqual([first]);

  await closeSession(first);
  await resumeOrRepeat(client);
  const [{ record }] = (await readMembers())!;
  expect(record.id).not.toBe(first);
  expect(record.steps).toMatchObject([{ activity: 'colors', status: 'waiting', activeMs: 0 }]);

  const edited = { ...plan, steps: [usualStep('sorting')], updatedAt: Date.now() + 1000 };
  expect(lastAgenda(await sessionsOf(client.id), [edited])?.steps).toEqual(edited.steps);
});

test('a group is resumed whole from any member, with its game, and is not what Start repeats', async () => {
  const group = [await newClient(), await newClient()];
  await begin(group.map((client) => ({ client, steps: [usualStep('chicken-foot')] })));
  const { sessionIds } = readBookmark();
  bookmarkGame(bookmark.game);
  await begin([{ client: await newClient(), steps: [usualStep('colors')] }]);
  expect(readBookmark().game).toBeUndefined();
  clearBookmark();
  await resumeOrRepeat(group[1]!);
  expect(readBookmark()).toMatchObject({ sessionIds, game: bookmark.game });
  expect(lastAgenda(await sessionsOf(group[1]!.id), [])).toBeUndefined();
});

test('a color task on the screen is left out for a client whose pips have one color', async () => {
  const client = await newClient({ brightPips: 'yellow' });
  await begin([{ client, steps: [usualStep('colors'), usualStep('colors', client, 'tiles'), usualStep('juggling')] }]);
  expect((await readMembers())![0].record.steps).toMatchObject([{ activity: 'colors', medium: 'tiles' }]);
});

test('with storage full, the session is still played', async () => {
  const client = await newClient();
  vi.spyOn(db.sessions, 'bulkPut').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
  await begin([{ client, steps: [usualStep('colors')] }]);
  expect(await sessionsOf(client.id)).toEqual([]);
  expect(await readMembers()).toMatchObject([{ client, record: { steps: [{ activity: 'colors' }] } }]);
});

test('a session is resumed across midnight, and not a day later', () => {
  const open = { startedAt: '2026-03-03T23:30:00.000-08:00', home: false };
  expect(canResume(open, new Date('2026-03-04T00:10:00-08:00'))).toBe(true);
  expect(canResume(open, new Date('2026-03-05T09:00:00-08:00'))).toBe(false);
  expect(canResume({ ...open, endedAt: open.startedAt }, new Date(open.startedAt))).toBe(false);
});

test('a resumed step has what is left of its items or its minutes', () => {
  const stepOf = (unit: string) =>
    v.parse(SessionStepSchema, { ...usualStep('i-spy'), length: { unit, amount: 5 }, activeMs: 90_000 });
  const items = [anItem(), anItem(), anItem({ incomplete: true })];
  expect(lengthLeft(stepOf('items'), items).amount).toBe(3);
  expect(lengthLeft(stepOf('minutes'), items).amount).toBe(3.5);
});

test('a bookmark of version 1 is read', () => {
  writeLocal('sitting', bookmark);
  expect(readBookmark().sessionIds).toEqual(['session-1']);
  expect(readMatch(readBookmark().game?.match)).toBeDefined();
});
