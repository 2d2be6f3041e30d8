import { expect, test } from 'vitest';
import { outcomeOf } from '../../../../src/storage/item';
import { fewestMoves } from './judge';
import { errorsOf, runOf, scoreOf, WAIT } from './playing';

const halvesOf = (tiles: string): number[][] => tiles.split(' ').map((tile) => tile.split('-').map(Number));

test('false starts: a press on a double is one, and a tile that is let pass is not', () => {
  const trials = halvesOf('1-2 3-1 2-2 2-3 1-1 3-2 3-3 1-3').map((halves) => ({ halves, gapMs: 1000 }));
  const items = runOf(1, { items: 8 }, { trials }).answer('go', 'go', 'go', 'go', WAIT, WAIT, 'go', 'go');
  expect(errorsOf(items, 'false-start')).toBe(2);
  expect(errorsOf(items, 'left-out')).toBe(1);
  expect(scoreOf(items)).toEqual([5, 8]);
});

test('errors by the old rule, in turns: the tile’s other number is one, and a third number is not', () => {
  const dealt = { nests: [1, 2, 4, 5], trials: halvesOf('1-4 2-5 5-1 4-2 2-1 5-4') };
  const picks = [[1], [2, 5], [5], [1, 2], [1, 2], [4]];
  const items = runOf(5, { items: 6 }, dealt).answer(...picks.flat().map((number) => `nest-${number}`));
  expect(items.map(({ responses }) => responses[0].error)).toEqual([
    undefined,
    'old-rule',
    undefined,
    'other',
    'old-rule',
    undefined,
  ]);
  expect(errorsOf(items, 'old-rule')).toBe(2);
  expect(scoreOf(items)).toEqual([3, 6]);
});

test('there is no old rule until the rule has changed once', () => {
  const dealt = { nests: [1, 2, 4, 5], trials: halvesOf('4-1 5-2 5-1') };
  const errorsAt = (level: number, picks: number[], more = {}) =>
    runOf(level, { items: 3 }, { ...dealt, ...more })
      .answer(...picks.map((number) => `nest-${number}`))
      .map(({ responses }) => responses[0].error);
  expect(errorsAt(5, [1, 4, 5, 2])).toEqual(['other', 'old-rule']);
  expect(errorsAt(6, [1, 4, 2, 5, 5, 1])).toEqual(['other', 'other', 'old-rule']);
  expect(errorsAt(5, [1, 4], { carriedOn: true })).toEqual(['old-rule']);
});

test('errors by the old rule, after a change: only once that rule has been refused', () => {
  const spells = [
    { rule: 'double', stay: 3 },
    { rule: 'one', stay: 5 },
  ];
  const kinds = ['blank', 'double', 'double', 'double', 'double', 'double', 'double', 'blank', 'one', 'one'];
  const items = runOf(7, { items: 10 }, { spells }).playAs(({ trials, at }, { choices }) => {
    return choices[trials[at].findIndex(({ kind }) => kind === kinds[at])];
  });
  expect(items.map((item) => item.responses[0].error ?? outcomeOf(item))).toEqual([
    'not counted',
    'not counted',
    'independent',
    'independent',
    'not counted',
    'old-rule',
    'old-rule',
    'not counted',
    'independent',
    'independent',
  ]);
  expect(errorsOf(items, 'old-rule')).toBe(2);
  expect(scoreOf(items)).toEqual([4, 6]);
});

const CROSSING = { way: [1, 2, 3, 4, 5], pile: halvesOf('1-2 2-3 3-4 4-5 1-6 6-7 3-8 5-9') };

test.each([
  ['1-2 2-3 3-4 4-5', 0, 1],
  ['1-6 undo 1-2 2-3 3-4 4-5', 1, 0],
  ['1-6 6-7 1-2 2-3 3-8 3-4 4-5', 3, 0],
  ['5-9 1-2 2-3 3-4 4-5', 0, 0],
])('moves over the fewest: %s makes %i', (moves, extra, rightAtFirstTry) => {
  expect(fewestMoves(CROSSING)).toBe(4);
  const items = runOf(9, { items: 1 }, CROSSING).answer(...moves.split(' '));
  expect(items.map(({ values }) => values)).toEqual([{ 'extra-moves': extra }]);
  expect(scoreOf(items)).toEqual([rightAtFirstTry, 1]);
});
