import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect } from 'vitest';
import type { Search } from '../../../src/activities/boards/search/state';
import type { Activity } from '../../../src/activities/contract';
import { findWorksheet } from '../../../src/activities/sheets/worksheets';
import { dealProblems, limitsOnPaper } from '../../../src/print/dealProblems';
import { translators } from '../../words/translators';

const PAPER = { width: 900, height: 500, minSide: 1 };
const CALLED = ['twos', 'threes', 'fours', 'fives', 'sixes'];

export function drawn(picture: ReactNode): Element {
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(<I18nextProvider i18n={translators.en}>{picture}</I18nextProvider>);
  return page;
}

export const read = (page: Element, name: string): string[] =>
  [...page.querySelectorAll(`[data-${name}]`)].map((element) => element.getAttribute(`data-${name}`)!);

export const pipColorsIn = (page: Element): Set<string> =>
  new Set([...page.querySelectorAll('path[fill^="#"]')].map((pips) => pips.getAttribute('fill')!));

export function printed(ladder: Activity, state: unknown, answers: boolean): Element {
  const { Problem } = findWorksheet(ladder.id)!;
  return drawn(<Problem state={state} area={PAPER} answers={answers} />);
}

/** Works the answers out from the sheet's words and tiles, in color and in black. */
export function expectKeyAnswersSheet(ladder: Activity, level: number) {
  for (const colors of [true, false]) {
    const [state] = dealProblems(ladder, level, { level }, limitsOnPaper('standard', colors, 55), 1) as Search[];
    const sheet = printed(ladder, state, false);
    const number = CALLED.findIndex((word) => sheet.querySelector('p')!.textContent!.includes(word)) + 2;
    const tiles = [...read(sheet, 'tile'), ...read(sheet, 'outlined')];
    const fitting = tiles.filter((id) => id.split('-').includes(String(number)));
    expect(tiles).toHaveLength(state.tiles.length);
    expect(fitting).not.toEqual([]);
    expect(read(sheet, 'answer')).toEqual([]);
    expect(read(printed(ladder, state, true), 'answer')).toEqual(fitting);
  }
}
