import { expect, test } from 'vitest';
import { comparing } from '../../../../src/activities/counting/comparing/rules';
import { inkOn, ranked } from '../../errands/guessing';
import { worth } from '../../errands/reading';
import { boardOf, seeds } from '../../play';

const pairsAt = (level: number) =>
  seeds(300).map((seed) => ranked(boardOf(comparing, level, seed).state.answers.filter(inkOn), worth));

test('amounts that are far apart differ at least twofold, and close ones by one or none', () => {
  expect(pairsAt(2).every(([fewer, more]) => worth(more) >= 2 * worth(fewer))).toBe(true);
  expect(new Set(pairsAt(4).map(([fewer, more]) => worth(more) - worth(fewer)))).toEqual(new Set([0, 1]));
});

test('the fewer pips look like more in about half of the tricky pairs', () => {
  const unequal = pairsAt(5).filter(([fewer, more]) => worth(fewer) < worth(more));
  const misleading = unequal.filter(([fewer, more]) => inkOn(fewer) > inkOn(more));
  expect(misleading.length / unequal.length).toBeGreaterThan(0.4);
  expect(misleading.length / unequal.length).toBeLessThan(0.6);
});

test('a wrong "the same" mixes up no numbers', () => {
  const boards = seeds(20).map((seed) => boardOf(comparing, 4, seed));
  const board = boards.find((one) => one.wrong().includes('same'));
  expect(board.choose('same').response).toEqual({ right: false, error: 'other' });
});

test('a card out of turn stays where it is, and the row goes on from there', () => {
  const board = boardOf(comparing, 8, 1);
  const [first, second, third] = ranked([...board.state.answers], worth);
  board.choose(first.id);
  expect(board.choose(third.id).response.error).toBe('out-of-order');
  while (board.is('wait')) board.onward();
  expect(board.turn().right).toEqual([second.id]);
  expect(board.finish()).toMatchObject([{ answers: [expect.any(String)], choices: 6 }]);
});
