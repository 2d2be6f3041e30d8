import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test } from 'vitest';
import Board from '../../../../src/activities/counting/numerals/Board';
import { numerals } from '../../../../src/activities/counting/numerals/rules';
import type { Answer, QuizState } from '../../../../src/activities/errands/quiz/quiz';
import { changedDials } from '../../../../src/activities/run/grade';
import { milestonesOf } from '../../../../src/path/milestones';
import { seededRandom } from '../../../../src/tiles/random';
import { textOf, translators } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import { seen } from './judge';

const LEVELS = milestonesOf('numerals').map(({ level }) => level);
const NUMBER_WORD = /\b(zero|one|two|three|four|five|six|seven|eight|nine|\d)\b/i;
const dealt = (level: number, count = 900) => seeds(count).map((seed) => boardOf(numerals, level, seed));
const most = (answers: readonly Answer[], worth: (answer: Answer) => number) =>
  answers.reduce((best, answer) => (worth(answer) > worth(best) ? answer : best));

describe.each(LEVELS)('level %i', (level) => {
  test('keeps its dials on every felt, with at least two choices', () => {
    for (const limits of [...Object.values(LIMITS), { ...LIMITS.hugePhone, width: 480 }]) {
      const fitted = numerals.fit(numerals.levels[level - 1], limits);
      expect(['choices']).toEqual(expect.arrayContaining(changedDials(fitted, numerals.levels[level - 1])));
      expect(fitted.choices).toBeGreaterThanOrEqual(2);
    }
  });

  test('no shortcut does better than the chance that is recorded', () => {
    const colorOf = ({ card }: Answer) => card.faces[0].pips[0]?.color;
    const shortcuts: Record<string, (state: QuizState) => Answer> = {
      first: ({ answers }) => answers[0],
      middle: ({ answers }) => answers[1],
      last: ({ answers }) => answers.at(-1),
      biggest: ({ answers }) => most(answers, ({ number }) => number),
      smallest: ({ answers }) => most(answers, ({ number }) => -number),
      'always four': ({ answers }) => most(answers, ({ number }) => Number(number === 4)),
      'the model’s color': ({ answers, shown: [model] }) =>
        most(answers, (answer) => Number(colorOf(answer) === model?.faces[0].pips[0]?.color)),
    };
    const boards = dealt(level).map((board) => ({ state: board.state, chance: 1 / board.finish()[0].choices }));
    const allowed = boards.reduce((sum, { chance }) => sum + chance, 0) + 1.5 * Math.sqrt(boards.length);
    for (const [name, pick] of Object.entries(shortcuts))
      expect(boards.filter(({ state }) => pick(state).id === state.right).length, name).toBeLessThan(allowed);
  });

  test('no label names a number', () => {
    const page = document.createElement('div');
    page.innerHTML = renderToStaticMarkup(
      <I18nextProvider i18n={translators.en}>
        <Board state={boardOf(numerals, level, 1).state} limits={LIMITS.landscape} />
      </I18nextProvider>,
    );
    const labels = [...page.querySelectorAll('[aria-label]')].map((one) => one.getAttribute('aria-label'));
    expect(labels.length).toBeGreaterThanOrEqual(3);
    expect(labels.join(' ')).not.toMatch(NUMBER_WORD);
  });
});

test.each([
  [3, 3],
  [5, 5],
])('at level %i, a child who knows the numerals to %i and rules them out is mostly wrong', (level, known) => {
  const random = seededRandom(1);
  const right = dealt(level).filter(({ state: { answers, right } }) => {
    const unknown = answers.filter(({ number }) => number > known);
    return !unknown.some(({ id }) => id === right) || random.pick(unknown).id === right;
  });
  expect(right.length).toBeLessThan(450);
});

test('a numeral to hear is only spoken, and one to read is never spoken', () => {
  for (const board of dealt(5, 20)) expect([board.state.shown, board.turn().spokenOnly]).toEqual([[], true]);
  for (const board of [...dealt(6, 20), ...dealt(7, 20)]) {
    const { prompt, spoken } = board.turn();
    expect(textOf(prompt, 'en')).not.toMatch(NUMBER_WORD);
    expect(spoken).toEqual([]);
  }
});

test.each([5, 6, 7])('six and nine meet at level %i', (level) => {
  const met = dealt(level, 200).filter(({ state }) =>
    [6, 9].every((n) => state.answers.some(({ card }) => seen(card) === n)),
  );
  expect(met.length).toBeGreaterThan(10);
});

test('a wrong numeral is named and its pips are counted, and then the same one is asked for', () => {
  const board = dealt(2, 20).find(({ state }) => state.right === 'number-1');
  expect(board.choose('number-3').response.confused).toEqual({ wanted: 1, picked: 3 });
  const said = [];
  for (; board.is('wait'); board.onward()) said.push(textOf(board.turn().prompt, 'en'));
  expect(said).toEqual(['That is three.', 'One is straight like a stick.']);
  expect(textOf(board.turn().prompt, 'en')).toBe('Find number one.');
});
