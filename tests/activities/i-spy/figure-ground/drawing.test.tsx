import { expect, test } from 'vitest';
import Board from '../../../../src/activities/i-spy/figure-ground/Board';
import { LEVELS } from '../../../../src/activities/i-spy/figure-ground/levels';
import { figureGround } from '../../../../src/activities/i-spy/figure-ground/rules';
import { LIMITS } from '../../limits';
import { drawn, expectKeyAnswersSheet, pipColorsIn, printed } from '../../number-finding/searching';
import { boardOf } from '../../play';

const levels = LEVELS.map((_, at) => at + 1);
const shown = (state) => drawn(<Board state={state} limits={LIMITS.landscape} />);
const labelsIn = (page: Element) =>
  [...page.querySelectorAll('button:has([data-tile])')].map((tile) => tile.getAttribute('aria-label'));

test.each(levels)('level %i: the key answers the sheet', (level) => expectKeyAnswersSheet(figureGround, level));

test.each(levels.slice(4))('level %i gives a client who goes by color one color, on screen and paper', (level) => {
  const { state } = boardOf(figureGround, level, 1);
  expect([pipColorsIn(shown(state)).size, pipColorsIn(printed(figureGround, state, false)).size]).toEqual([1, 1]);
});

test('a tile in outline is named only once it is found', () => {
  const board = boardOf(figureGround, 6, 1);
  expect(labelsIn(shown(board.state))).toEqual(board.state.tiles.map((_, at) => `Tile ${at + 1}`));
  board.onward();
  expect(labelsIn(shown(board.state)).filter((label) => !label!.startsWith('Tile'))).toEqual([
    expect.stringContaining('found'),
  ]);
});
