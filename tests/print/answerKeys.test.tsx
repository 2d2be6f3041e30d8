import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test } from 'vitest';
import { ACTIVITIES } from '../../src/activities/catalog';
import type { Activity, ChooseTurn, BoardLimits } from '../../src/activities/contract';
import { skillOfLadder } from '../../src/activities/ids';
import { startRun } from '../../src/activities/run/deal';
import { findWorksheet } from '../../src/activities/sheets/worksheets';
import en from '../../src/assets/locales/en';
import { dealProblems, limitsOnPaper } from '../../src/print/dealProblems';
import { createTranslator } from '../../src/words/translator';

const translator = createTranslator('en', en);
const AREA = { width: 900, height: 500, minSide: 1 };
const PRINTS = [limitsOnPaper('standard', true, 55), limitsOnPaper('huge', true, 55)];
const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

function printed(activity: Activity, state: unknown, answers: boolean): Element {
  const { Problem } = findWorksheet(activity.id)!;
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(
    <I18nextProvider i18n={translator}>
      <Problem state={state} area={AREA} answers={answers} />
    </I18nextProvider>,
  );
  return page;
}

const read = (page: Element, name: string): string[] =>
  [...page.querySelectorAll(`[data-${name}]`)].map((element) => element.getAttribute(`data-${name}`)!);
const halves = (id: string): number[] => id.split('-').map(Number);
const pips = (id: string): number => halves(id)[0] + halves(id)[1];
const wordsOf = (element: Element): string => element.textContent!.replace(/\(.*/, '').toLowerCase();

const NUMBERS = Object.values(en.common.say.number);
const COLORS = ['', ...Object.values(en.common.say.color)];

/** The numbers that some words name, by number or by color. */
function numbersIn(words: string): number[] {
  return words.split(/[^a-z]+/).flatMap((word) => {
    if (/^blanks?$/.test(word)) return [0];
    const number = Math.max(
      NUMBERS.findIndex((name) => [name, `${name}s`, `${name}es`].includes(word)),
      COLORS.indexOf(word),
    );
    return word && number >= 0 ? [number] : [];
  });
}

/** Whether a tile fits what a clue or a nest's label says, read as a person would. */
function fitsWords(id: string, words: string): boolean {
  const [[low, high], total] = [halves(id), pips(id)];
  const [first, second] = numbersIn(words);
  const has = (number: number): boolean => low === number || high === number;
  if (/ and .*total/.test(words)) return words.split(' and ').every((part) => fitsWords(id, part));
  if (/odd|even total/.test(words)) return total % 2 === Number(words.includes('odd'));
  if (words.includes('or less')) return total <= first;
  if (words.includes('total of')) return first <= total && total <= second;
  if (words.includes('double that')) return low === high && total === first;
  if (words.includes('apart')) return high - low === first && total === second;
  if (words.includes('makes')) return has(first) && total === second;
  if (/doubles|same|different/.test(words)) return (low === high) !== words.includes('different');
  if (words.includes('but no')) return has(first) && !has(second);
  if (words.includes('with no')) return !numbersIn(words).some(has);
  return second === undefined ? has(first) : id === [first, second].sort((a, b) => a - b).join('-');
}

function byPrompt(sheet: Element): string[] {
  return read(sheet, 'tile').filter((id) => fitsWords(id, wordsOf(sheet.querySelector('p')!)));
}

/** Plays the board on screen, and lists the tiles that it takes, in order. */
function played(activity: Activity, start: unknown, limits: BoardLimits): string[] {
  const picks: string[] = [];
  for (let state = start, turn = activity.turn(state); turn.kind !== 'done'; turn = activity.turn(state)) {
    const id = (turn as ChooseTurn).right?.[0];
    if (id?.includes('-')) picks.push(id);
    state = activity.step(state, id ? { kind: 'choose', id } : { kind: 'elapse' }, limits).state;
  }
  return picks;
}

/** Each works the answers out from what is printed on the sheet. */
const SOLVERS: Record<string, (sheet: Element, key: Element, play: () => string[]) => string[]> = {
  'i-spy': byPrompt,
  'number-finding': byPrompt,
  sorting(sheet, key) {
    // A hidden rule is written only on the key.
    const nests = [...key.querySelectorAll('[data-nest]')];
    const lettersOf = (id: string): string[] =>
      nests
        .filter((nest) => fitsWords(id, wordsOf(nest.querySelector('span')!)))
        .map((nest) => nest.getAttribute('data-nest')!);
    return nests.length === 0 ? byPrompt(sheet) : read(sheet, 'tile').flatMap(lettersOf);
  },
  sequences(sheet, _, play) {
    const picks = play();
    expect(read(sheet, 'gap')).toHaveLength(picks.length);
    expect(read(sheet.querySelector('[data-tray]')!, 'tile')).toEqual(expect.arrayContaining(picks));
    return picks;
  },
  'matching-cards'(sheet, key) {
    for (const [row, line] of [...key.querySelectorAll('line')].entries()) {
      const dots = [...key.querySelectorAll('circle')].filter(
        (dot) => dot.getAttribute('cx') === line.getAttribute('x2'),
      );
      const reached = dots.findIndex((dot) => dot.getAttribute('cy') === line.getAttribute('y2'));
      expect(read(sheet, 'tile')[reached]).toBe(read(sheet, 'card')[row]);
    }
    return read(sheet, 'card').filter((id) => read(sheet, 'tile').includes(id));
  },
  counting(sheet) {
    const [words, tiles] = [wordsOf(sheet.querySelector('p')!), read(sheet, 'tile')];
    if (/more|most/.test(words)) return tiles.filter((id) => pips(id) === Math.max(...tiles.map(pips)));
    if (words.includes('hidden')) return [String(parseInt(words.replace(/\D+/, '')) - Number(read(sheet, 'shown')))];
    return [String(tiles.reduce((sum, id) => sum + pips(id), 0))];
  },
  'hen-race'(sheet) {
    const [from] = numbersIn(wordsOf(sheet.querySelector('p')!));
    expect(read(sheet, 'from')).toEqual([String(from)]);
    return [String(from + pips(read(sheet, 'tile')[0]))];
  },
  colors(sheet) {
    const [words, tiles] = [wordsOf(sheet.querySelector('p')!), read(sheet, 'tile')];
    const names = [...sheet.querySelectorAll('[data-word]')];
    if (names.length > 0)
      return names.filter((name) => fitsWords(tiles[0], wordsOf(name))).map((name) => name.getAttribute('data-word')!);
    if (!words.includes('lacks')) return byPrompt(sheet);
    const lacking = (color: number): string[] => tiles.filter((id) => !halves(id).includes(color));
    return COLORS.flatMap((_, color) => (color > 0 && lacking(color).length === 1 ? lacking(color) : []));
  },
};

// Each ladder's folder tests its own sheet.
const WITH_SHEETS = ACTIVITIES.filter(({ id }) => findWorksheet(id) && !skillOfLadder(id));

test('every worksheet has a solver here', () => {
  expect(WITH_SHEETS.map(({ id }) => id).sort()).toEqual(Object.keys(SOLVERS).sort());
});

describe.each(WITH_SHEETS)('$id', (activity) => {
  test.each(activity.levels.map((_, at) => at + 1))('level %i: the key answers the sheet', (level) => {
    const prints = activity.id === 'colors' ? PRINTS : [...PRINTS, limitsOnPaper('standard', false, 55)];
    for (const [seed, limits] of prints.entries()) {
      for (const state of dealProblems(activity, seed, { level }, limits, 2)) {
        const [sheet, key] = [printed(activity, state, false), printed(activity, state, true)];
        const answers = read(key, 'answer');
        expect(read(sheet, 'answer')).toEqual([]);
        expect(answers).not.toEqual([]);
        expect(answers, sheet.textContent!).toEqual(
          SOLVERS[activity.id](sheet, key, () => played(activity, state, limits)),
        );
        expect(read(key, 'tile')).toEqual(expect.arrayContaining(read(sheet, 'tile')));
      }
    }
  });

  test('a seed prints the board that it shows on screen', () => {
    const plan = { activity, seed: 7, level: 4, runId: 'run' };
    expect(dealProblems(activity, 7, plan, PRINTS[0], 1)).toEqual([
      startRun({ ...plan, activity: activity.id }, PRINTS[0], MOMENT).board.state,
    ]);
  });
});
