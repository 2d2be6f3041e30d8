import { describe, expect, test } from 'vitest';
import { countOf, usualPattern } from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import Board from '../../../../src/activities/matching-cards/visual-closure/Board';
import { stagingFor } from '../../../../src/activities/matching-cards/visual-closure/layout';
import { visualClosure, type ClosureState } from '../../../../src/activities/matching-cards/visual-closure/rules';
import sheet from '../../../../src/activities/matching-cards/visual-closure/Sheet';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import { cellsDrawn, drawn, expectKeyAnswersSheet } from '../model-and-choices/page';
import { CELLS, pipsOf } from '../model-and-choices/seeing';
import judge, { readableCells, shareHidden, shareShowing } from './judge';

const pageOf = (state: ClosureState) => drawn(<Board state={state} limits={LIMITS.landscape} />);
const nameOf = ({ half, cell }) => `${half}:${cell}`;

describe.each(visualClosure.dials.cover)('under a %s', (cover) => {
  test.each(visualClosure.dials.hidden)(
    '%i percent is hidden within two points, and one of nine near tiles fits',
    (hidden) => {
      for (const seed of seeds(24)) {
        const board = boardOf(visualClosure, 10, seed, { cover, hidden, range: 3 + (seed % 4) });
        expect(Math.abs(100 * shareHidden(board.state.cover) - hidden)).toBeLessThan(2);
        expect(judge(board.state)).toEqual(board.turn().right);
      }
    },
  );
});

test('level 1 has two ordinary tiles that share no number, and records their colors as a support', () => {
  for (const seed of seeds(200)) {
    const { choices } = boardOf(visualClosure, 1, seed).state;
    expect(choices.flat().filter((half) => half !== usualPattern(countOf(half)))).toEqual([]);
    expect(choices[0].filter((half) => choices[1].includes(half))).toEqual([]);
  }
  expect(visualClosure.levels.map((dials) => visualClosure.supports!(dials).length)).toEqual([
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);
});

test.each(visualClosure.dials.tiles)('of %i very different tiles just one fits, however much is hidden', (tiles) => {
  for (const seed of seeds(40)) {
    const board = boardOf(visualClosure, 1, seed, { tiles, hidden: 70, cover: seed % 2 ? 'wing' : 'fence' });
    expect(judge(board.state)).toEqual(board.turn().right);
  }
});

test.each([
  ['landscape', 170],
  ['phone', 70],
] as const)('on the %s felt a broken outline is at least %i px high, and bigger than the choices', (felt, least) => {
  for (const dials of visualClosure.levels.slice(7)) {
    const { model, places } = stagingFor(dials, LIMITS[felt]);
    expect(model.side).toBeGreaterThan(Math.max(least, 1.4 * places[0].side));
  }
});

test('level 2 always hides part of a pip', () => {
  for (const seed of seeds(200)) {
    const { cover, model } = boardOf(visualClosure, 2, seed).state;
    expect(Math.min(...pipsOf(model).map((pip) => shareShowing(cover, pip)))).toBeLessThan(0.85);
  }
});

test.each([4, 7])('level %i leaves covered pips out of the page until the tile is found', (level) => {
  let leftOut = 0;
  for (const seed of seeds(20)) {
    const board = boardOf(visualClosure, level, seed, { hidden: 70 });
    const { cover, model } = board.state;
    const stage = () => pageOf(board.state).querySelector('[role="img"]')!;
    const showing = cellsDrawn(stage());
    const covered = pipsOf(model).filter((pip) => !showing.includes(nameOf(pip)));
    expect(covered.filter((pip) => shareShowing(cover, pip) > 0.02)).toEqual([]);
    expect(stage().querySelector('[data-tile]')).toBeNull();
    expect(stage().getAttribute('aria-label')).toBe('The tile to find');
    leftOut += covered.length;
    board.onward();
    expect(cellsDrawn(stage())).toEqual(pipsOf(model).map(nameOf));
  }
  expect(leftOut).toBeGreaterThan(10);
});

test('the page is the same whatever lies in a cell that the wing covers', () => {
  const { state } = boardOf(visualClosure, 4, 1, { hidden: 70 });
  const covered = CELLS.filter(({ half, cell }) => cell === 1 && shareShowing(state.cover, CELLS[9 * half + 1]) === 0);
  const [{ half }] = covered;
  const withPipIn = (cell: number) =>
    pageOf({ ...state, model: half === 0 ? [1 << cell, 0] : [0, 1 << cell] }).innerHTML;
  expect(withPipIn(1)).toBe(withPipIn(half === 0 ? 2 : 0));
  expect(withPipIn(1)).not.toBe(withPipIn(readableCells(state.cover).find((cell) => cell.half === half)!.cell));
});

test('an item records the share hidden, however it ends', () => {
  const play = sitDown(visualClosure, { level: 5 });
  play.chooseRight();
  play.send({ kind: 'next' });
  play.send({ kind: 'skip' });
  expect(play.run().items.map(({ result, values }) => [result, values])).toEqual([
    ['right', { 'most-hidden': 50 }],
    ['skipped', { 'most-hidden': 50 }],
  ]);
});

test.each(visualClosure.levels.map((_, at) => at + 1))('level %i: the key answers the sheet', (level) => {
  expectKeyAnswersSheet(visualClosure, sheet, level, (choice, [model], _, { cover }) =>
    readableCells(cover)
      .map(nameOf)
      .every((cell) => choice.includes(cell) === model.includes(cell)),
  );
});
