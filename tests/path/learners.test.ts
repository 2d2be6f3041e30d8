import { expect, test } from 'vitest';
import {
  BESIDE_COLORS,
  countingPassedByDice,
  learnedByTapping,
  passesGivingByLuck,
  placedOff,
  steadyJourney,
} from '../../bench/path/trials';
import { seeds } from '../activities/play';

// A few runs of each simulated learner, on the real boards. The `path` benchmark makes hundreds.

test.each(['random', 'one place'] as const)('a month of taps (%s) teaches nothing', (how) => {
  expect(seeds(how === 'random' ? 2 : 3).flatMap((seed) => learnedByTapping(seed, how))).toEqual([]);
});

test('dice patterns and colors pass no counting milestone', () => {
  expect(seeds(2).flatMap(countingPassedByDice)).toEqual([]);
});

test('a child who can give only one less seldom passes give N', () => {
  expect(seeds(20).filter(passesGivingByLuck).length).toBeLessThanOrEqual(1);
});

test('after one playtime, a child is working within two milestones of where she is, in every strand', () => {
  // Lucky guesses mislead it in about one run in a hundred, which is the benchmark's bound.
  const misplaced = seeds(90).filter((seed) => Math.max(...placedOff(seed, 'in order')) > 2);
  expect(misplaced.length).toBeLessThanOrEqual(1);
});

test('a steady learner gets 70 to 90% right, and reaches the end', () => {
  const { playtimes, firstTry } = steadyJourney(0);
  expect(playtimes).toBeDefined();
  expect(firstTry).toBeGreaterThan(0.7);
  expect(firstTry).toBeLessThan(0.9);
});

test('a child who mixes red and green finishes the other strands, and is not said to know all nine colors', () => {
  const { playtimes, learned } = steadyJourney(0, BESIDE_COLORS, true);
  expect(playtimes).toBeDefined();
  expect(learned.map(({ id }) => id)).not.toContain('hear-9');
});
