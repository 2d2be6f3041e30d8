import { travelTo } from './fakeStorage';
import { describe, expect, test, vi } from 'vitest';
import { isBackupDue, lastBackupTime, noteBackup } from '../../src/storage/backup/lastBackup';
import { readBackup } from '../../src/storage/backup/reading';
import { writeBackup } from '../../src/storage/backup/writing';
import { db } from '../../src/storage/database';
import { deleteClient, removeSamples } from '../../src/storage/deleting';
import { correctItem, fileItems, itemsOf, readUnfiled, saveItem } from '../../src/storage/items';
import { hasStorageTrouble } from '../../src/storage/local';
import { addSessions, getSession, sessionsOf, updateSession } from '../../src/storage/sessions';
import { clients, goals } from '../../src/storage/shelves';
import { dayInWords, fileStamp, localTimestamp } from '../../src/storage/time';
import { fixture } from '../fixtures/fixture';
import { everything } from './arbitrary';
import { A_GOAL, A_STEP, anItem } from './examples';

async function begin(clientId = 'a', id = `${clientId}-1`, sample = false): Promise<string> {
  await clients.save({ id: clientId, name: `Client ${clientId}`, picture: 'hen', sample });
  await addSessions([{ id, clientId, startedAt: localTimestamp(), steps: [A_STEP] }]);
  return id;
}

const fillDisk = () => vi.spyOn(db.items, 'bulkPut').mockRejectedValue(new DOMException('', 'QuotaExceededError'));

describe('items', () => {
  test('saved all at once, they are each kept once and in order', async () => {
    const id = await begin();
    const items = Array.from({ length: 20 }, (_, index) => anItem({ index }));
    await Promise.all([...items, items[3]!].map((item) => saveItem(id, item)));
    expect(await itemsOf(id)).toEqual(items);
    expect((await getSession(id))?.itemCount).toBe(20);
    expect(readUnfiled()).toEqual([]);
  });

  test('a correction changes the totals, and a note written meanwhile stays', async () => {
    const id = await begin();
    await saveItem(id, anItem());
    await Promise.all([correctItem(id, 'run-0', { counted: false }), updateSession(id, { note: 'Tired' })]);
    expect(await getSession(id)).toMatchObject({
      note: 'Tired',
      tallies: [{ outcomes: { independent: 0, 'not counted': 1 } }],
    });
  });

  test('a full disk gives a warning, and the item is still read, backed up and filed later', async () => {
    const id = await begin();
    const full = fillDisk();
    expect(await saveItem(id, anItem())).toBe(false);
    expect(hasStorageTrouble()).toBe(true);
    expect(await itemsOf(id)).toHaveLength(1);
    const backup = await readBackup(await writeBackup({ unfiled: readUnfiled() }));
    expect(backup.session[0]?.session.itemCount).toBe(1);

    full.mockRestore();
    expect(await fileItems()).toBe(true);
    expect((await getSession(id))?.itemCount).toBe(1);
  });

  test('what version 1 left in local storage is read', async () => {
    await begin('a', 'session-1');
    Object.assign(localStorage, JSON.parse(fixture('local-records-v1.json')));
    await fileItems();
    expect((await getSession('session-1'))?.itemCount).toBe(1);
    expect(lastBackupTime()).toBe('2026-03-03T10:00:00.000-08:00');
  });
});

test.each([
  ['a client', () => clients.update('a', { levels: { sorting: -1 } })],
  ['a goal', () => goals.save({ ...A_GOAL, clientId: 'a', criterion: NaN })],
  ['a session', () => updateSession('a-1', { startedAt: 'yesterday' })],
  ['an item', async () => saveItem('a-1', anItem({ durationMs: 1.5 }))],
  ['a correction', () => correctItem('a-1', 'run-0', { choices: -1 })],
])('%s that breaks its schema is refused, and nothing changes', async (_, attempt) => {
  await saveItem(await begin(), anItem());
  const before = await everything();
  await expect(attempt()).rejects.toThrow(/Invalid/);
  expect(await everything()).toEqual(before);
});

test('deleting a client leaves only their id, and no one else is touched', async () => {
  await begin('b');
  const before = await everything();
  const id = await begin('a');
  await goals.save({ ...A_GOAL, clientId: 'a' });
  const full = fillDisk();
  await saveItem(id, anItem());
  full.mockRestore();
  await deleteClient('a');
  expect(await everything()).toEqual({ ...before, deletions: [{ id: 'a', updatedAt: expect.any(Number) }] });
  expect(readUnfiled()).toEqual([]);
});

test('removing the samples keeps real clients', async () => {
  await begin('real');
  const before = await everything();
  await begin('sample', 'sample-1', true);
  await removeSamples();
  expect(await everything()).toEqual(before);
});

describe('dates', () => {
  test('23:30 in Los Angeles is filed under that day, wherever it is read', async () => {
    travelTo('2026-03-04T07:30:00Z');
    const { startedAt } = (await getSession(await begin()))!;
    expect(startedAt).toBe('2026-03-03T23:30:00.000-08:00');
    expect(fileStamp(startedAt)).toBe('2026-03-03-2330');
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
      travelTo('2026-03-10T00:00:00Z', zone);
      expect(dayInWords(startedAt, 'en')).toBe('March 3, 2026');
    }
  });

  test('sessions keep their order and distance when the clocks go back', async () => {
    travelTo('2026-11-01T08:50:00Z');
    await begin('a', 'first');
    travelTo('2026-11-01T09:10:00Z');
    await begin('a', 'second');
    const starts = (await sessionsOf('a')).map((session) => session.startedAt);
    expect(starts).toEqual(['2026-11-01T01:50:00.000-07:00', '2026-11-01T01:10:00.000-08:00']);
    expect(Date.parse(starts[1]!) - Date.parse(starts[0]!)).toBe(20 * 60_000);
  });

  test('an offset need not be whole hours', () => {
    travelTo('2026-03-03T20:00:00Z', 'Asia/Kolkata');
    expect(localTimestamp()).toBe('2026-03-04T01:30:00.000+05:30');
  });

  test('a change counts as newer even after the clock is put back', async () => {
    travelTo('2026-03-03T20:00:00Z');
    const first = await clients.save({ id: 'a', name: 'A', picture: 'hen' });
    travelTo('2026-01-01T20:00:00Z');
    expect((await clients.update('a', { name: 'B' }))!.updatedAt).toBeGreaterThan(first!.updatedAt);
  });
});

test('a backup is due for real sessions that none holds, at most weekly', async () => {
  travelTo('2026-03-01T20:00:00Z');
  await begin('sample', 'sample-1', true);
  expect(await isBackupDue()).toBe(false);
  await begin();
  expect(await isBackupDue()).toBe(true);

  travelTo('2026-03-02T20:00:00Z');
  noteBackup(localTimestamp());
  expect(await isBackupDue(Date.parse('2026-04-01'))).toBe(false);
  travelTo('2026-03-03T20:00:00Z');
  await begin('a', 'a-2');
  expect(await isBackupDue()).toBe(false);
  expect(await isBackupDue(Date.parse('2026-03-10'))).toBe(true);
});
