import { expect, test } from 'vitest';
import { partsAndTotals } from '../../../../src/activities/counting/parts-and-totals/rules';
import { textOf } from '../../../words/translators';
import { numbersSaid, pipsShown, worth } from '../../errands/reading';
import { boardOf, seeds } from '../../play';

test('finding every tile that makes ten is one item, which ends with the last of them in any order', () => {
  for (const seed of seeds(30)) {
    const board = boardOf(partsAndTotals, 5, seed);
    const tens = board.state.answers.filter((answer) => worth(answer) === 10).reverse();
    const ended = tens.map(({ id }) => board.choose(id).ended?.length ?? 0);
    expect(ended).toEqual(tens.length === 2 ? [0, 1] : [0, 0, 1]);
  }
});

test('a tile that is taken cannot be taken again', () => {
  const board = boardOf(partsAndTotals, 3, 1);
  const [first] = board.turn().right;
  const { state } = board.choose(first);
  expect(board.choose(first)).toEqual({ state });
});

test('a wrong tile is added up aloud, and the record says what it made', () => {
  const board = boardOf(partsAndTotals, 5, 2);
  const wrong = board.state.answers.find((answer) => worth(answer) !== 10);
  expect(board.choose(wrong.id).response.confused).toEqual({ wanted: 10, picked: worth(wrong) });
  const [sum, need] = board.state.lesson.slice(-2);
  expect(numbersSaid(sum.say).at(-1)).toBe(worth(wrong));
  expect(textOf(need.say, 'en')).toBe('We need ten.');
});

test('the lesson for a hand ends on its total', () => {
  for (const seed of seeds(30)) {
    const board = boardOf(partsAndTotals, 9, seed);
    board.choose(board.wrong()[0]);
    expect(numbersSaid(board.state.lesson.at(-1).say).at(-1)).toBe(pipsShown(board.state));
  }
});
