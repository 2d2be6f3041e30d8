import { expect, test } from 'vitest';
import { LADDERS, STRAND_LADDERS } from '../../src/activities/catalog';
import { folderOf } from '../../src/activities/ids';
import { boardOf, seeds } from './play';

const JUDGES = import.meta.glob('./**/judge.ts', { eager: true });

// Each judge measures a dealt board, and docs/ladders.md says how.
test.each([...LADDERS, ...STRAND_LADDERS])('$id never gets easier from one level to the next', (ladder) => {
  const { difficulty } = JUDGES[`./${folderOf(ladder.id)}/judge.ts`];
  const means = ladder.levels.map((_, at) => {
    const boards = seeds(200).map((seed) => boardOf(ladder, at + 1, seed));
    return boards.reduce((sum, { state, dials }) => sum + difficulty(state, dials), 0) / boards.length;
  });
  expect(means.every(Number.isFinite)).toBe(true);
  expect(means).toEqual([...means].sort((a, b) => a - b));
  expect(means.at(-1)).toBeGreaterThan(means[0]);
});
