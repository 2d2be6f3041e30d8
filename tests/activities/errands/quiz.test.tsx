import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test } from 'vitest';
import { comparing } from '../../../src/activities/counting/comparing/rules';
import { partsAndTotals } from '../../../src/activities/counting/parts-and-totals/rules';
import { seeingHowMany } from '../../../src/activities/counting/seeing-how-many/rules';
import type { Activity } from '../../../src/activities/contract';
import { dealFace, halfCard } from '../../../src/activities/errands/faces';
import { errandLayout } from '../../../src/activities/errands/layout';
import { pairOff } from '../../../src/activities/errands/lesson';
import { PairingOff } from '../../../src/activities/errands/PairingOff';
import { shapeOfQuiz } from '../../../src/activities/errands/quiz/cards';
import { quizPlaces } from '../../../src/activities/errands/quiz/layout';
import { neighbors } from '../../../src/activities/errands/quiz/numbers';
import type { QuizState } from '../../../src/activities/errands/quiz/quiz';
import { QuizBoard } from '../../../src/activities/errands/quiz/QuizBoard';
import { QuizSheet } from '../../../src/activities/errands/quiz/QuizSheet';
import { changedDials } from '../../../src/activities/run/grade';
import { pipSpots } from '../../../src/tiles/pips';
import { seededRandom } from '../../../src/tiles/random';
import { textOf, translators } from '../../words/translators';
import { LIMITS } from '../limits';
import { boardOf, expectEven, seeds } from '../play';

const LADDERS = [seeingHowMany, comparing, partsAndTotals] as unknown as Activity<never, QuizState>[];
const FELTS = [...Object.values(LIMITS), { ...LIMITS.hugePhone, width: 480 }, { ...LIMITS.landscape, minSide: 96 }];

function drawn(picture): Element {
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(<I18nextProvider i18n={translators.en}>{picture}</I18nextProvider>);
  return page;
}

test.each([
  [3, 1, 3],
  [3, 4, 5],
  [4, 4, 5],
  [3, 6, 9],
  [2, 0, 3],
])('of %i neighbors, the answer is from %i to %i and has any rank alike', (choices, low, high) => {
  const dealt = seeds(900).map((seed) => neighbors(choices, low, high, seededRandom(seed)));
  const answers = dealt.map(({ answer }) => answer);
  expect([Math.min(...answers), Math.max(...answers)]).toEqual([low, high]);
  expectEven(
    dealt.map(({ numbers, answer }) => answer - Math.min(...numbers)),
    choices,
  );
});

test.each([1, 2, 3, 4, 5, 6, 9])('%i scattered pips never touch, and never lie as on a die', (count) => {
  for (const seed of seeds(300)) {
    const { pips } = dealFace(count, 'scattered', seededRandom(seed));
    expect(pips).toHaveLength(count);
    const touching = pips.some((a, at) => pips.slice(0, at).some((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r));
    const usual = pipSpots(count).every(([x, y]) => pips.some((pip) => Math.hypot(pip.x - x, pip.y - y) < 0.11));
    expect({ touching, usual }).toEqual({ touching: false, usual: false });
  }
});

test('pairing off joins one more pair at each word, and then says what is left over', () => {
  const [two, five] = [2, 5].map((count) => halfCard(`${count}`, dealFace(count, 'row', seededRandom(1))));
  const beats = pairOff(two, five);
  const area = { left: 0, top: 0, width: 800, height: 500, minSide: 48 };
  const lines = beats.map(
    ({ pairing }) => drawn(<PairingOff pairing={pairing} area={area} />).querySelectorAll('svg > path').length,
  );
  expect(beats.map(({ say }) => textOf(say, 'en'))).toEqual([
    'Let’s make pairs.',
    'one',
    'two',
    'There are three left over.',
  ]);
  expect(lines).toEqual([0, 1, 2, 2]);
  expect(textOf(pairOff(two, two).at(-1).say, 'es')).toBe('No sobra ninguno.');
});

test('pips that were glanced at leave the page, and come back after a miss', () => {
  const board = boardOf(seeingHowMany, 7, 1);
  const pips = () =>
    drawn(<QuizBoard state={board.state} limits={LIMITS.landscape} />).querySelectorAll('[data-pip]').length;
  const total = Number(board.state.asked.split(' ')[1]);
  const seen = [pips(), board.onward() && pips(), board.onward() && pips()];
  board.choose(board.wrong()[0]);
  while (board.is('wait')) board.onward();
  expect([...seen, pips()]).toEqual([0, total, 0, total]);
});

describe.each(LADDERS)('$id', (ladder) => {
  const levels = ladder.levels.map((_, at) => at + 1);

  test.each(levels)('level %i keeps its task on every felt, with targets that are big enough', (level) => {
    for (const felt of FELTS)
      for (const seed of seeds(12)) {
        const { dials, state } = boardOf(ladder, level, seed, {}, felt);
        expect(changedDials(dials, ladder.levels[level - 1]).filter((dial) => dial !== 'choices')).toEqual([]);
        expect(state.answers.length).toBeGreaterThanOrEqual(2);
        const { answers } = quizPlaces(shapeOfQuiz(state), state.answers.length, errandLayout(felt).task, true);
        expect(answers[0].side).toBeGreaterThanOrEqual(felt.minSide);
      }
  });

  test.each(levels)('level %i teaches after a miss, and then asks the same question', (level) => {
    for (const seed of seeds(20)) {
      const board = boardOf(ladder, level, seed);
      while (board.is('wait')) board.onward();
      const { choices, right } = board.turn();
      const { response } = board.choose(board.wrong()[0]);
      expect(response.right).toBe(false);
      expect(board.state.lesson.length).toBeGreaterThan(1);
      expect(board.state.lesson.every(({ lit, pairing }) => lit.length > 0 || pairing)).toBe(true);
      while (board.is('wait')) board.onward();
      expect(board.turn()).toMatchObject({ choices, right });
      expect(board.finish()).toHaveLength(1);
    }
  });

  test.each(levels)('level %i prints with a key that marks what the screen takes', (level) => {
    for (const seed of seeds(4)) {
      const board = boardOf(ladder, level, seed);
      const { state } = board;
      const [sheet, key] = [false, true].map((answers) =>
        [
          ...drawn(<QuizSheet.Problem state={state} area={LIMITS.landscape} answers={answers} />).querySelectorAll(
            '[data-answer]',
          ),
        ].map((mark) => mark.getAttribute('data-answer')),
      );
      board.finish();
      const { answers, taken, several } = board.state;
      const ids = answers.map(({ id }) => id);
      expect(sheet).toEqual([]);
      expect(key).toEqual(
        several?.inOrder ? ids.map((id) => `${taken.indexOf(id) + 1}`) : ids.filter((id) => taken.includes(id)),
      );
    }
  });
});
