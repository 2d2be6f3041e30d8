import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test } from 'vitest';
import { ACTIVITIES } from '../../src/activities/catalog';
import type { Activity, BoardProps, Turn } from '../../src/activities/contract';
import { matchingCards } from '../../src/activities/matching-cards/rules';
import { automaticGrade } from '../../src/activities/run/grade';
import { translators } from '../words/translators';
import { LIMITS } from './limits';
import { boardOf } from './play';

const BOARDS = import.meta.glob<ComponentType<BoardProps<unknown>>>('../../src/activities/*/Board.tsx', {
  eager: true,
  import: 'default',
});
const MOST_STEPS = 5;

function automaticLevels(activity: Activity, from: number, by: 1 | -1): number[] {
  const { level } = automaticGrade(activity, { level: from }, by);
  return level === from ? [from] : [from, ...automaticLevels(activity, level, by)];
}

/** What a question shows in writing, with neither a voice nor a picture to stand for it. */
function onlyWritten(activity: Activity, state: unknown, turn: Turn): string[] {
  if (turn.kind !== 'choose') return [];
  const Board = BOARDS[`../../src/activities/${activity.id}/Board.tsx`];
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(
    <I18nextProvider i18n={translators.en}>
      <Board state={state} limits={LIMITS.landscape} />
    </I18nextProvider>,
  );
  const isSaid = (id?: string): boolean => turn.spoken?.some((choice) => choice.id === id) ?? false;
  for (const choice of page.querySelectorAll<HTMLElement>('[data-choice]')) {
    const hasPicture = choice.querySelector('svg[viewBox="0 0 24 24"], [class*="_picture_"] > svg');
    if (isSaid(choice.dataset.choice) || hasPicture) choice.remove();
  }
  // These only repeat what is said or drawn: the counts on touched pips, the words beside the slots to be filled, and
  // the numbers along a track.
  for (const echo of page.querySelectorAll(
    '.visually-hidden, [class*="_count_"], [aria-label$="to go"], [data-square]',
  ))
    echo.remove();
  return page.textContent.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function faultsOf(activity: Activity, level: number): string[] {
  return [1, 2].flatMap((seed) => {
    const board = boardOf(activity, level, seed);
    const faults: string[] = [];
    for (let step = 0; step < MOST_STEPS && !board.is('done') && !board.is('simulate'); step++) {
      const turn = board.turn();
      // A simulated board is drawn frame by frame, and each of its buttons must have an icon to compile.
      if (!activity.simulate) faults.push(...onlyWritten(activity, board.state, turn));
      const said = [turn.prompt, turn.tip, board.onward().feedback, ...(turn.spoken ?? []).map(({ say }) => say)];
      faults.push(...said.flatMap((phrase) => (phrase && !phrase.key.includes('.say.') ? phrase.key : [])));
    }
    return faults;
  });
}

describe.each(ACTIVITIES)('$id', (activity) => {
  test.each(automaticLevels(activity, 1, 1))('level %i, which automatic levels reach, needs no reading', (level) => {
    expect(faultsOf(activity, level)).toEqual([]);
  });
});

test('automatic levels step over the cards that show numerals, going up and coming down', () => {
  expect(faultsOf(matchingCards, 7)).not.toEqual([]);
  expect(automaticLevels(matchingCards, 1, 1)).toEqual([1, 2, 3, 4, 5, 6, 8, 9, 10]);
  expect(automaticLevels(matchingCards, 10, -1)).toEqual([10, 9, 8, 6, 5, 4, 3, 2, 1]);
});

test('numerals that a grown-up has set do not hold automatic levels up', () => {
  expect(automaticGrade(matchingCards, { level: 2, changes: { card: 'numerals' } }, 1).level).toBe(3);
});
