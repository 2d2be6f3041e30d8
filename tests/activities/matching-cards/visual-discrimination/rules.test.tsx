import { expect, test } from 'vitest';
import Board from '../../../../src/activities/matching-cards/visual-discrimination/Board';
import { visualDiscrimination } from '../../../../src/activities/matching-cards/visual-discrimination/rules';
import sheet from '../../../../src/activities/matching-cards/visual-discrimination/Sheet';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import { drawn, expectKeyAnswersSheet } from '../model-and-choices/page';

function errorsAt(level: number): string[] {
  const errors = seeds(60).flatMap((seed) => {
    const board = boardOf(visualDiscrimination, level, seed);
    return board.wrong().map((id) => board.choose(id).response!.error!);
  });
  return [...new Set(errors)].sort();
}

test.each([
  [1, ['other']],
  [3, ['one-half-right', 'other']],
  [4, ['one-half-right', 'one-pip-off', 'other']],
  [5, ['mirrored', 'other', 'wrong-way-round']],
  [6, ['mirrored']],
  [7, ['pip-out-of-place']],
  [9, ['pip-out-of-place']],
  [10, ['pip-out-of-place']],
])('the wrong tiles of level %i are errors of the kinds %j', (level, kinds) => {
  expect(errorsAt(level)).toEqual(kinds);
});

test('a miss marks the difference on the model and on the pick, and is recorded with the item', () => {
  const play = sitDown(visualDiscrimination, { level: 7 });
  const marks = () =>
    drawn(<Board state={play.state()} limits={LIMITS.landscape} />).querySelectorAll('[data-differences]').length;
  expect(marks()).toBe(0);
  play.choose(play.wrongChoices()[0]);
  expect([play.feedback(), marks()]).toEqual(['Look at the marks. A pip has moved.', 2]);
  play.chooseRight();
  expect(marks()).toBe(0);
  expect(play.run().items).toMatchObject([{ level: 7, responses: [{ error: 'pip-out-of-place' }, { right: true }] }]);
});

test('a screen too small for two pictures matches instead', () => {
  const tiny = { ...LIMITS.hugePhone, height: 300 };
  expect(visualDiscrimination.fit(visualDiscrimination.levels[9], tiny)).toMatchObject({ task: 'match', tiles: 2 });
});

test.each(visualDiscrimination.levels.map((_, at) => at + 1))('level %i: the key answers the sheet', (level) => {
  expectKeyAnswersSheet(visualDiscrimination, sheet, level, (choice, models, at) =>
    models.length === 1 ? `${choice}` === `${models[0]}` : `${choice}` !== `${models[at]}`,
  );
});
