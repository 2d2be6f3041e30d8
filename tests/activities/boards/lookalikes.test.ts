import { expect, test } from 'vitest';
import { errorBetween, lookalikes } from '../../../src/activities/boards/lookalikes';
import { seededRandom } from '../../../src/tiles/random';
import { parseTile, tileOf, tileSet } from '../../../src/tiles/tile';

test.each([
  ['3-5', '3-6', 'one-pip-off'],
  ['3-5', '4-5', 'one-pip-off'],
  ['3-3', '2-3', 'one-pip-off'],
  ['3-5', '5-9', 'one-half-right'],
  ['3-5', '2-4', 'other'],
])('for %s, picking %s is %s', (wanted, picked, error) => {
  expect(errorBetween(parseTile(wanted)!, parseTile(picked)!)).toBe(error);
});

test('close tiles are one pip off for as long as the set has any', () => {
  const wrong = lookalikes(tileOf(3, 5), tileSet(9), 6, 'close', seededRandom(1)).map((tile) => tile.id);
  expect(wrong.slice(0, 4).sort()).toEqual(['2-5', '3-4', '3-6', '4-5']);
  expect(wrong.slice(4).filter((id) => /[35]/.test(id))).toHaveLength(2);
});

test('unlike tiles share no half, and the wanted tile is never among the wrong ones', () => {
  expect(
    lookalikes(tileOf(3, 5), tileSet(9), 20, 'unlike', seededRandom(1)).filter(({ id }) => /[35]/.test(id)),
  ).toEqual([]);
  expect(lookalikes(tileOf(1, 2), tileSet(3), 99, 'mixed', seededRandom(1))).toHaveLength(9);
});
