import { describe, expect, test } from 'vitest';
import { mentalMath } from '../../../../src/activities/counting/mental-math/rules';
import type { MathState } from '../../../../src/activities/counting/mental-math/state';
import { boardOf, expectEven, seeds } from '../../play';
import { expectAtChance } from '../../shortcuts';
import { solve } from './judge';

const BOARDS = 1500;

/** Learns the likeliest answer for each thing that it sees from half of the boards, and is tried on the rest. */
function learner(boards: MathState[], sees: (board: MathState) => unknown): boolean[] {
  const tallies = new Map<unknown, number[]>();
  for (const board of boards.slice(0, BOARDS / 2)) {
    const tally = tallies.get(sees(board)) ?? Array(300).fill(0);
    tally[solve(board)]++;
    tallies.set(sees(board), tally);
  }
  return boards.slice(BOARDS / 2).map((board) => {
    const tally = tallies.get(sees(board)) ?? [];
    return tally.indexOf(Math.max(...tally)) === solve(board);
  });
}

const shareRight = (tries: boolean[]) => tries.filter(Boolean).length / tries.length;

describe.each(mentalMath.levels.map((dials, at) => ({ level: at + 1, ...dials })))('level $level', (dials) => {
  const boards = seeds(BOARDS).map((seed) => boardOf(mentalMath, dials.level, seed).state);
  const answers = [...new Set(boards.map(solve))];
  const chance = 1 / boards[0].among;

  if (dials.keys === 'three') {
    test('the same key each time is at chance', () => {
      expectEven(
        boards.map((board) => board.options.indexOf(solve(board))),
        3,
      );
    });
    return;
  }

  test('the same answer each time is at chance, even the one that was right most often', () => {
    expect(answers).toHaveLength(boards[0].among);
    expectAtChance(learner(boards, () => 0).map((right) => ({ right, chance })));
  });

  test('typing a half, or what the last tile alone comes to, does not beat chance', () => {
    const lastAlone = (board: MathState) => solve({ ...board, pairs: board.pairs.slice(-1) });
    const halves = [0, 1].map((side) => (board: MathState) => board.pairs.at(-1)![side]);
    for (const guess of dials.tiles > 1 ? [...halves, lastAlone] : halves) {
      const share = shareRight(boards.map((board) => guess(board) === solve(board)));
      expect(share).toBeLessThanOrEqual(chance + 3 * Math.sqrt((chance * (1 - chance)) / BOARDS));
    }
  });

  // A half narrows down what a tile can come to, whatever is dealt. That is estimating, and it is far from passing.
  test('the best guess from one half is wrong more often than right', () => {
    for (const side of [0, 1])
      expect(shareRight(learner(boards, (board) => board.pairs.at(-1)![side]))).toBeLessThan(0.45);
  });
});
