import { describe, expect, test, vi } from 'vitest';
import { CASELOAD, fillDisk } from './fakeStorage';
import { stampChanges } from '../../src/storage/change';
import { pagesOf } from '../../src/storage/door';
import { listLocal, RETRY_MS } from '../../src/storage/local';
import { eraseRecords } from '../../src/storage/lock/opening';
import { takeIn } from '../../src/storage/lock/takingIn';
import { setPlace } from '../../src/storage/place';
import { mendLostWrites } from '../../src/storage/playerRecords';
import { allPlayers, currentPlayer, giveTurnTo, keepTurn, updatePlayer } from '../../src/storage/players';
import { playtimesOf, savePlaytime } from '../../src/storage/playtimes';
import { addPlayer, deletePlayer } from '../../src/storage/roster';
import { saveHeld } from '../../src/storage/saving';
import { openSessions } from '../../src/storage/sessions';
import { clients } from '../../src/storage/shelves';
import { version1Stamp } from '../../src/storage/stamp';
import tower from '../fixtures/best-tower-v1.json';
import device from '../fixtures/device-v1.json';
import { anItem, aPlaytime } from './examples';

const put = (key: string, value: unknown) => localStorage.setItem(`chicken-yard/${key}`, JSON.stringify(value));
const player = (id: string) => allPlayers().find((one) => one.id === id)!;
const itemsOf = async (id: string) => (await playtimesOf(id)).map(({ items }) => items.map((item) => item.id));

test('a new device has one player, and saves nothing until there is something to keep', () => {
  expect(allPlayers()).toMatchObject([{ id: 'first', hen: 0, name: '', minutes: 10 }]);
  expect(currentPlayer()).toBe(currentPlayer());
  expect(listLocal('')).toEqual([]);
});

test('there is room for twelve, each with a chicken of their own, in the order in which they were added', () => {
  const added = Array.from({ length: 12 }, () => addPlayer({ hen: 3 }));
  expect(added.at(-1)).toBeUndefined();
  expect(allPlayers().map(({ id }) => id)).toEqual(['first', ...added.slice(0, -1)]);
  expect(allPlayers().map(({ hen }) => hen)).toEqual([0, 3, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('changing one player leaves another as they were', () => {
  const id = addPlayer({ name: 'Leo', age: 7 })!;
  const first = player('first');
  updatePlayer(id, { settings: { size: 'huge' }, hatched: { 0: '2026-03-03' }, age: undefined });
  expect(player('first')).toBe(first);
  expect(player(id)).toMatchObject({ name: 'Leo', settings: { size: 'huge' }, hatched: { 0: '2026-03-03' } });
  expect(player(id).age).toBeUndefined();
});

test('of two tabs that write a player at the same moment, neither loses its change', () => {
  const before = currentPlayer();
  updatePlayer('first', { hatched: { 0: 'ours' }, bestTower: 9 });
  const theirs = { ...before, hatched: { 1: 'theirs' }, bestTower: 4 };
  put('players/player/first', stampChanges('player', before, theirs, `${version1Stamp(Date.now() + 9000)}other`));
  mendLostWrites();
  expect(currentPlayer()).toMatchObject({ hatched: { 0: 'ours', 1: 'theirs' }, bestTower: 9 });
});

test('a tab in play keeps its player when another tab changes the turn, and even when it deletes them', async () => {
  const id = addPlayer()!;
  giveTurnTo(id);
  const release = keepTurn();
  put('players/turn', 'first');
  expect(currentPlayer().id).toBe(id);
  await deletePlayer(id);
  updatePlayer(currentPlayer().id, { bestTower: 5 });
  release();
  expect(allPlayers()).toMatchObject([{ id: 'first', bestTower: 0 }]);
  expect(currentPlayer().id).toBe('first');
});

describe('what the device held', () => {
  const LEFT = { level: 4, changes: { anchor: 'left' }, automatic: false };
  const WHOLE = { levels: { 'number-finding': LEFT }, hatched: { 0: '', 1: '', 2: '' }, bestTower: 14 };
  function fillDevice() {
    for (const [key, text] of Object.entries(device)) localStorage.setItem(key, text);
    put('best-tower', tower);
  }

  test('goes to the first player alone, and never undoes what they do later', () => {
    fillDevice();
    expect(currentPlayer()).toMatchObject(WHOLE);
    expect(player(addPlayer()!)).toMatchObject({ bestTower: 0, levels: {}, hatched: {} });
    updatePlayer('first', { levels: { 'number-finding': { level: 6, automatic: true } } });
    expect(currentPlayer().levels).toEqual({ 'number-finding': { level: 6, automatic: true } });
  });

  test('goes on coming from a tab with the earlier version', () => {
    fillDevice();
    updatePlayer('first', { levels: { 'number-finding': { level: 6, automatic: true } } });
    put('levels', { version: 1, activities: { 'number-finding': LEFT, sorting: { level: 2, automatic: true } } });
    put('flock', { version: 1, runs: 40 });
    put('best-tower', { version: 1, tiles: 3 });
    const { levels, hatched, bestTower } = currentPlayer();
    expect([levels['number-finding']?.level, levels.sorting?.level, bestTower]).toEqual([6, 2, 14]);
    expect(Object.keys(hatched).join('')).toBe('012345678');
  });

  test('is whole while local storage is full, and is saved once there is room', () => {
    vi.useFakeTimers();
    fillDevice();
    const full = vi.spyOn(Object.getPrototypeOf(localStorage) as Storage, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    expect(currentPlayer()).toMatchObject(WHOLE);
    expect(localStorage.getItem('chicken-yard/levels')).toBe(device['chicken-yard/levels']);
    full.mockRestore();
    vi.advanceTimersByTime(RETRY_MS);
    expect(JSON.parse(localStorage.getItem('chicken-yard/players/player/first')!)).toMatchObject(WHOLE);
  });

  test('goes when the first player is deleted, and a blank player takes their place', async () => {
    fillDevice();
    await deletePlayer(currentPlayer().id);
    expect(allPlayers()).toMatchObject([{ id: 'first-2', bestTower: 0 }]);
    expect(listLocal('').sort()).toEqual(['hand-order', 'players/deletion/first', 'settings']);
  });
});

describe('playtimes', () => {
  test('need no key, and are held while the database fails', async () => {
    setPlace('locked');
    const record = aPlaytime('first');
    await savePlaytime({ after: record, items: [anItem()] });
    const mend = fillDisk();
    await savePlaytime({ before: record, after: record, items: [anItem({ index: 1 })] });
    expect([await itemsOf('first'), listLocal('held').length]).toEqual([[['run-0', 'run-1']], 1]);
    mend();
    await saveHeld();
    expect([await itemsOf('first'), listLocal('held')]).toEqual([[['run-0', 'run-1']], []]);
  });

  test('are never taken into a caseload, listed or backed up with it, or erased with it', async () => {
    await savePlaytime({ after: aPlaytime('first'), items: [anItem()] });
    await takeIn(CASELOAD, () => {});
    for (const place of ['plain', CASELOAD] as const) {
      setPlace(place);
      expect([await openSessions(), await clients.all(), (await pagesOf().next()).value]).toEqual([[], [], undefined]);
      await eraseRecords();
    }
    expect(await itemsOf('first')).toEqual([['run-0']]);
  });

  test('go with their player, and a tab that plays on brings back neither', async () => {
    const id = addPlayer()!;
    for (const one of ['first', id]) await savePlaytime({ after: aPlaytime(one), items: [anItem()] });
    await deletePlayer(id);
    await savePlaytime({ after: aPlaytime(id), items: [anItem({ index: 1 })] });
    expect([await itemsOf('first'), await itemsOf(id), allPlayers().length]).toEqual([[['run-0']], [], 1]);
  });
});

test('a client’s keepsakes merge by entry, and the best tower never falls', async () => {
  const { id } = (await clients.save({ name: 'Ana', picture: 'hen' }))!;
  await clients.update(id, { hatched: { 0: 'a' }, bestTower: 7 });
  await clients.update(id, ({ hatched }) => ({ hatched: { ...hatched, 1: 'b' }, bestTower: 2 }));
  expect(await clients.get(id)).toMatchObject({ hatched: { 0: 'a', 1: 'b' }, bestTower: 7 });
});
