import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect } from 'vitest';
import type { Activity } from '../../../../src/activities/contract';
import type { Worksheet } from '../../../../src/activities/sheets/worksheet';
import { dealProblems, limitsOnPaper } from '../../../../src/print/dealProblems';
import { translators } from '../../../words/translators';

const AREA = { width: 900, height: 300, minSide: 1 };

export function drawn(picture: ReactNode): Element {
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(<I18nextProvider i18n={translators.en}>{picture}</I18nextProvider>);
  return page;
}

/** The cells in which a tile's pips are drawn, whatever their shape, read from the first point of each outline. */
export function cellsDrawn(tile: Element): string[] {
  const paths = [...tile.querySelectorAll('[data-pips], [data-arcs]')].map((path) => path.getAttribute('d')).join('');
  const cells = [...paths.matchAll(/M(\S+) (-?[\d.]+)/g)].map(([, x, y]) => {
    const half = Number(x) < 0 ? 0 : 1;
    const [column, row] = [Number(x) + 0.5 - half, Number(y)].map((off) => Math.max(-1, Math.min(1, off / 0.28)));
    return `${half}:${3 * Math.round(row + 1) + Math.round(column + 1)}`;
  });
  return [...new Set(cells)];
}

/** `solve` reads the printed models and choices, and says which choices it would circle. */
export function expectKeyAnswersSheet<State>(
  ladder: Activity<never, State>,
  { Problem }: Pick<Worksheet<never, State>, 'Problem'>,
  level: number,
  solve: (choice: string[], models: string[][], at: number, state: State) => boolean,
) {
  for (const [seed, text] of (['standard', 'huge'] as const).entries())
    for (const state of dealProblems(ladder, seed, { level }, limitsOnPaper(text, seed === 0, 55), 3) as State[]) {
      const [sheet, key] = [false, true].map((answers) =>
        drawn(<Problem state={state} area={AREA} answers={answers} />),
      );
      const models = [...sheet.querySelectorAll('[data-model]')].map(cellsDrawn);
      const circled = [...sheet.querySelectorAll('[data-option]')]
        .filter((choice, at) => solve(cellsDrawn(choice), models, at, state))
        .map((choice) => choice.getAttribute('data-option'));
      expect(sheet.querySelector('[data-answer]')).toBeNull();
      expect(circled).toHaveLength(1);
      expect([...key.querySelectorAll('[data-answer]')].map((one) => one.getAttribute('data-answer'))).toEqual(circled);
    }
}
