import { expect, test } from 'vitest';
import Board from '../../../../src/activities/number-finding/visual-scanning/Board';
import { LEVELS } from '../../../../src/activities/number-finding/visual-scanning/levels';
import { visualScanning } from '../../../../src/activities/number-finding/visual-scanning/rules';
import { LIMITS } from '../../limits';
import { boardOf } from '../../play';
import { drawn, expectKeyAnswersSheet, pipColorsIn, printed, read } from '../searching';

const levels = LEVELS.map((_, at) => at + 1);
const shown = (state) => drawn(<Board state={state} limits={LIMITS.landscape} />);

test.each(levels)('level %i: the key answers the sheet', (level) => expectKeyAnswersSheet(visualScanning, level));

test.each(levels.slice(2))('level %i gives a client who goes by color one color, on screen and paper', (level) => {
  const state = visualScanning.pictured!(boardOf(visualScanning, level, 1).state);
  expect([pipColorsIn(shown(state)).size, pipColorsIn(printed(visualScanning, state, false)).size]).toEqual([1, 1]);
});

test('no tile is in the page until the anchor is touched', () => {
  const board = boardOf(visualScanning, 4, 1);
  expect(shown(board.state).innerHTML).not.toMatch(/"\d-\d"/);
  board.choose('anchor');
  expect(read(shown(board.state), 'tile')).toHaveLength(12);
});

test('the sheet has the anchor on the side that the dial names', () => {
  const { state } = boardOf(visualScanning, 4, 1, { anchorSide: 'right' });
  expect(read(printed(visualScanning, state, false), 'anchor')).toEqual(['right']);
});

test('the review rings each miss only as the guide reaches it', () => {
  const board = boardOf(visualScanning, 9, 1);
  board.choose('done');
  const steps = [0, 1, 2, 3, 4].map(() => {
    const page = shown(board.state);
    board.act({ kind: 'elapse' });
    return `${read(page, 'guide')} ${read(page, 'ring').length}`;
  });
  expect(steps).toEqual(['0 0', '1 0', '1 1', '2 1', '2 2']);
});
