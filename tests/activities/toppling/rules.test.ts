import { expect, test } from 'vitest';
import { DIALS } from '../../../src/activities/toppling/levels';
import { missingPlaces, mostMissing } from '../../../src/activities/toppling/row';
import { toppling } from '../../../src/activities/toppling/rules';
import { sceneOf } from '../../../src/activities/toppling/state';
import { seededRandom } from '../../../src/tiles/random';
import { play } from '../physics/playing';

const OVERHEAD = 9;

test('at level 1, the one button topples the row', async () => {
  const board = play(toppling, 1);
  expect(board.turn().choices).toEqual(['push']);
  await board.choose('push');
  expect(board.items()).toMatchObject([{ result: 'measured', measure: 'toppled', value: 6 }]);
});

test('tiles set too close leave a gap that stops the chain; one tap stands them up to be mended', async () => {
  const board = play(toppling, 6);
  const [first] = board.state().spots;
  const before = board.state().row.filter(({ x }) => x < first).length;
  for (const along of [-0.5, 0.3, 1.1, 1.9]) await board.place({ x: first + along, y: OVERHEAD });
  await board.choose('push');
  expect(board.turn().prompt.key).toBe('toppling.say.tooWide');
  expect(board.items()).toMatchObject([{ value: before + 4 }]);

  await board.choose('again');
  expect(sceneOf(board.state()).pieces).toEqual(board.state().row);
  await board.finish();
  expect(board.state().run).toEqual({ toppled: 17, complete: true });
  expect(board.items()).toHaveLength(1);
});

test.each([
  [true, 'spilled'],
  [false, 'holding'],
])('with bump %s, brushing a neighbor leaves the row %s', async (bump, phase) => {
  const board = play(toppling, 5, { bump });
  await board.place({ x: board.state().spots[0] - 1.1, y: 1.5 }, false);
  expect(board.state().phase).toBe(phase);
  await board.finish();
  expect(board.items()[0].values).toMatchObject({ toppled: 12, drops: Number(bump) });
});

test('a tile let go over a neighbor slides clear, and its error is where it was let go', async () => {
  const board = play(toppling, 5, { missing: 1 });
  await board.place({ x: board.state().spots[0] - 1.2, y: OVERHEAD });
  await board.choose('push');
  expect(board.items()[0].values).toMatchObject({ 'placement-error': 60, drops: 0 });
});

test('undo takes back the last tile and opens its spot', async () => {
  const board = play(toppling, 4);
  const { row, spots, pile } = board.state();
  await board.choose('drop');
  await board.send({ kind: 'undo' });
  expect(board.state()).toMatchObject({ row, spots, pile, placed: [] });
});

test.each([1, 2, 3, 8])('a row of %i over the steps rings the bell', async (tiles) => {
  const board = play(toppling, 8, { tiles }, tiles);
  await board.finish();
  expect(board.state().run).toEqual({ toppled: tiles, complete: true });
});

test('a free-play row holds all 55 tiles and the nine chickens', async () => {
  const board = play(toppling, 1, { free: true });
  await board.choose(...Array(11).fill('several'), ...Array(10).fill('hen'), 'push', 'finish');
  const kinds = board.state().wreck.map(({ kind }) => kind);
  expect(kinds).toEqual([...Array(55).fill('tile'), ...Array(9).fill('hen')]);
  expect(board.items()).toMatchObject([{ value: 55, level: null }]);
});

test.each([3, 9])('pressing at random ends level %i', async (level) => {
  const board = play(toppling, level, { tiles: 12 });
  await board.finish(seededRandom(level).pick);
  expect(board.items()).toHaveLength(1);
});

test('every row keeps its ends, and no gap is more than four tiles long', () => {
  for (const tiles of DIALS.tiles) {
    for (const missing of DIALS.missing.filter((count) => count <= mostMissing(tiles))) {
      const open = missingPlaces(tiles, missing, seededRandom(tiles, missing));
      const row = Array.from({ length: tiles }, (_, place) => (open.includes(place) ? '.' : '|')).join('');
      expect(row.replaceAll('|', '')).toHaveLength(missing);
      expect(row).toMatch(/^\|(\.{0,4}\|)*$/);
    }
  }
});

test('at level 1, the one button or any touch stands the row up again, and each push is an item', async () => {
  const board = play(toppling, 1);
  await board.choose('push');
  expect(board.turn().choices).toEqual(['again']);
  await board.choose('again');
  expect(sceneOf(board.state()).pieces.slice(0, 6)).toEqual(board.state().row);
  for (let touch = 0; touch < 3; touch++) await board.place({});
  expect(board.turn().kind).toBe('done');
  expect(board.items().map(({ value }) => value)).toEqual([6, 6, 6]);
});
