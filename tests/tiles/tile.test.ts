import { expect, test } from 'vitest';
import { separation } from '../../src/tiles/overlap';
import { pipSpots } from '../../src/tiles/pips';
import { seededRandom } from '../../src/tiles/random';
import { parseTile, tileOf, tileSet } from '../../src/tiles/tile';

test.each([
  [6, 28],
  [9, 55],
  [12, 91],
])('a double-%i set has %i different tiles', (top, size) => {
  expect(new Set(tileSet(top)).size).toBe(size);
});

test('a tile reads the same from either end', () => {
  expect(parseTile('5-3')).toBe(tileOf(3, 5));
  expect(tileOf(5, 3).id).toBe('3-5');
});

test.each(['', '3', '3-13', '03-5', '3-5-1', ' 3-5', '-1-2'])('%j is no tile', (text) => {
  expect(parseTile(text)).toBeUndefined();
});

test('each number has that many pips, all in different spots', () => {
  for (let number = 0; number <= 12; number++) expect(new Set(pipSpots(number).map(String)).size).toBe(number);
});

test('neighboring seeds give unrelated first draws, and equal seeds equal ones', () => {
  const firstDraws = Array.from({ length: 4000 }, (_, seed) => seededRandom(seed).int(0, 3));
  for (const value of [0, 1, 2, 3]) expect(firstDraws.filter((draw) => draw === value).length).toBeGreaterThan(900);
  expect(seededRandom(7, 1).shuffle(tileSet(6))).toEqual(seededRandom(7, 1).shuffle(tileSet(6)));
});

test.each([
  ['end to end', { x: 2, y: 0, angle: 0 }, undefined],
  ['side by side, too close', { x: 0, y: 0.75, angle: 0 }, 0.25],
  ['crosswise, too close', { x: 1.25, y: 0, angle: 90 }, 0.25],
])('tiles lying %s', (_, other, depth) => {
  const found = separation({ x: 0, y: 0, angle: 0 }, other)?.depth;
  expect(found && Number(found.toFixed(6))).toBe(depth);
});
