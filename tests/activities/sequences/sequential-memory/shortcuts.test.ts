import { describe, expect, test } from 'vitest';
import { sequentialMemory, type SpanState } from '../../../../src/activities/sequences/sequential-memory/rules';
import { boardOf, expectEven, seeds } from '../../play';
import { untilAsked } from '../../remembering';
import { expectAtChance } from '../../shortcuts';

const orders = (count: number): number => (count <= 1 ? 1 : count * orders(count - 1));

function isRight(level: number, seed: number, answer: (state: SpanState) => readonly number[]): boolean {
  const board = boardOf(sequentialMemory, level, seed);
  untilAsked(board);
  const replies = answer(board.state).map((number) => board.choose(`${number}-${number}`));
  return replies.at(-1)!.response!.right;
}

describe.each(sequentialMemory.levels.map((dials, at) => [at + 1, dials] as const))('level %i', (level, dials) => {
  const { length, tiles, order } = dials;
  const attempts = (answer: (state: SpanState) => readonly number[], chance: number) =>
    seeds(300).map((seed) => ({ right: isRight(level, seed, answer), chance }));
  const inOrder = ({ sequence }: SpanState): number[] => (order === 'backward' ? sequence.toReversed() : [...sequence]);

  test('the tray from left to right is a blind guess, and the first answer lies anywhere in it', () => {
    expectAtChance(attempts(({ tray }) => tray.slice(0, length), orders(tiles - length) / orders(tiles)));
    const states = seeds(400).map((seed) => boardOf(sequentialMemory, level, seed).state);
    expectEven(
      states.map((state) => state.tray.indexOf(inOrder(state)[0])),
      tiles,
    );
  });

  test('knowing the tiles but not their order leaves every order as likely', () => {
    expectAtChance(attempts(({ sequence }) => sequence.toSorted(), 1 / orders(length)));
    expectAtChance(attempts(({ tray, sequence }) => tray.filter((one) => sequence.includes(one)), 1 / orders(length)));
  });

  test('the last tile cannot be had by taking what is left', () => {
    function byElimination(state: SpanState): number[] {
      const known = inOrder(state).slice(0, -1);
      return [...known, state.tray.find((number) => !known.includes(number))!];
    }
    expect(tiles - length + 1).toBeGreaterThanOrEqual(3);
    expectAtChance(attempts(byElimination, 1 / (tiles - length + 1)));
  });

  test.runIf(order === 'backward')('the order shown is never right backwards', () => {
    expectAtChance(attempts(({ sequence }) => sequence, 0));
  });
});

// On the first three, the order of the colors is the order of the tiles, and keeping it is the same skill.
test('only the first three levels have color', () => {
  expect(sequentialMemory.levels.map(({ colored }) => colored).lastIndexOf(true)).toBe(2);
});
