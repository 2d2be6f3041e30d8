import { describe, expect, test } from 'vitest';
import type { Facing } from '../../../../src/activities/boards/facing';
import { visualMemory, type MemoryState } from '../../../../src/activities/matching-cards/visual-memory/rules';
import { seededRandom } from '../../../../src/tiles/random';
import { boardOf, expectEven, seeds } from '../../play';
import { expectAtChance } from '../../shortcuts';

const total = ([left, right]: Facing): number => left + right;
const shared = (a: Facing, b: Facing): number => a.filter((number) => b.includes(number)).length;
const likeness = (choice: Facing, others: readonly Facing[]): number =>
  others.reduce((sum, other) => sum + shared(choice, other), 0);

/** Clients who have forgotten the tile. Each takes the choice that it scores highest, and guesses between equals. */
const FORGETFUL: Record<string, (choice: Facing, state: MemoryState) => number> = {
  'the first place': (choice, { choices }) => -choices.indexOf(choice),
  'the last place': (choice, { choices }) => choices.indexOf(choice),
  'most like the others': (choice, { choices }) => likeness(choice, choices),
  'the odd one': (choice, { choices }) => -likeness(choice, choices),
  'the most pips': total,
  'the lower half on the left': ([left, right]) => Number(left < right),
  'most like the tiles behind the other doors': (choice, { tiles, door }) =>
    likeness(
      choice,
      tiles.filter((_, at) => at !== door),
    ),
  'most like the first pair of the wait': (choice, { pairs }) => likeness(choice, pairs.slice(0, 1)),
};

describe.each(visualMemory.levels.map((dials, at) => [at + 1, dials] as const))('level %i', (level, dials) => {
  const states = seeds(400).map((seed) => boardOf(visualMemory, level, seed).state);
  const attemptsBy = (score: (choice: Facing, state: MemoryState) => number, chance: number) =>
    states.map((state, seed) => {
      const top = Math.max(...state.choices.map((choice) => score(choice, state)));
      const picked = seededRandom(seed, 9).pick(state.choices.filter((choice) => score(choice, state) === top));
      return { right: `${picked}` === `${state.tiles[state.door]}`, chance };
    });

  test.each(Object.entries(FORGETFUL))('%s is a blind guess', (name, score) => {
    expectAtChance(attemptsBy(score, 1 / dials.choices), name);
  });

  // The first two levels have two unlike tiles in color, and any part of the tile is enough.
  test.runIf(level > 2)('there is no color, and one half leaves a toss of a coin', () => {
    expect(dials.colored).toBe(false);
    for (const half of [0, 1]) {
      expectAtChance(attemptsBy((choice, { tiles, door }) => Number(choice[half] === tiles[door][half]), 1 / 2));
    }
  });

  test.runIf(dials.tiles > 1)('any door may be asked about', () => {
    expectEven(
      states.map(({ door }) => door),
      dials.tiles,
    );
  });
});
