import { expect, test } from 'vitest';
import Board from '../../../../src/activities/matching-cards/form-constancy/Board';
import { fillsOf, stagingFor } from '../../../../src/activities/matching-cards/form-constancy/layout';
import { formConstancy } from '../../../../src/activities/matching-cards/form-constancy/rules';
import sheet from '../../../../src/activities/matching-cards/form-constancy/Sheet';
import { LIMITS } from '../../limits';
import { boardOf } from '../../play';
import { roundsOf } from '../model-and-choices/clients';
import { drawn, expectKeyAnswersSheet } from '../model-and-choices/page';
import { changesBetween } from './judge';

test('every choice differs from the model in each way that the level names', () => {
  const unchanged = roundsOf(formConstancy, 7).flatMap(({ modelGuise: model, guises }) =>
    guises.filter(
      ({ scale, angle, slant, material, pips }) =>
        scale === model.scale || angle === 0 || slant === 0 || (material === model.material && pips === model.pips),
    ),
  );
  expect(unchanged).toEqual([]);
});

test('a wrong tile is often more like the model than the right one is', () => {
  const states = roundsOf(formConstancy, 6);
  const lured = states.filter(({ modelGuise, guises, answer }) =>
    guises.some((guise) => changesBetween(modelGuise, guise) < changesBetween(modelGuise, guises[answer])),
  );
  expect(lured.length / states.length).toBeGreaterThan(0.4);
});

test('a wrong pick is turned to lie like the model, and its kind of error is recorded', () => {
  const board = boardOf(formConstancy, 8, 1);
  const [wrong] = board.wrong();
  const turnOf = () =>
    drawn(<Board state={board.state} limits={LIMITS.landscape} />)
      .querySelector(`[data-choice="${wrong}"] g`)!
      .getAttribute('style');
  expect(turnOf()).not.toContain('rotate(0deg)');
  expect(board.choose(wrong).response).toEqual({ right: false, error: 'pip-out-of-place' });
  expect(turnOf()).toContain('rotate(0deg) skewX(0deg)');
});

test.each([3, 5, 7, 9, 10])('on a tablet, level %i has a model of 140 px and no choice under 90', (level) => {
  for (const { dials, modelGuise, guises } of roundsOf(formConstancy, level).slice(0, 20)) {
    const staging = stagingFor(dials, LIMITS.landscape);
    const [model, choice] = fillsOf(modelGuise, staging, LIMITS.landscape.minSide);
    expect(model * staging.model.side).toBeGreaterThan(140);
    expect(Math.min(...guises.map(({ scale }) => scale)) * choice * staging.places[0].side).toBeGreaterThan(90);
  }
});

test('a screen too small for two turned tiles keeps only half turns', () => {
  expect(formConstancy.fit(formConstancy.levels[9], LIMITS.hugePhone)).toMatchObject({ rotation: 'half', tiles: 2 });
});

test.each(formConstancy.levels.map((_, at) => at + 1))('level %i: the key answers the sheet', (level) => {
  expectKeyAnswersSheet(formConstancy, sheet, level, (choice, [model]) => `${choice}` === `${model}`);
});
