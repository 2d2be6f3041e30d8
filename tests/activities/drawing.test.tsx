import type { ComponentType, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import type { BoardProps } from '../../src/activities/contract';
import { folderOf } from '../../src/activities/ids';
import { findWorksheet } from '../../src/activities/sheets/worksheets';
import { translators } from '../words/translators';
import { throughJson } from './plainJson';
import { wander } from './wandering';

const BOARDS = import.meta.glob<ComponentType<BoardProps<unknown>>>('../../src/activities/**/Board.tsx', {
  eager: true,
  import: 'default',
});

const drawn = (picture: ReactNode): string =>
  renderToStaticMarkup(<I18nextProvider i18n={translators.en}>{picture}</I18nextProvider>);

// A simulated board is drawn frame by frame, so it has no markup to compare.
test.each(ACTIVITIES_AND_LADDERS.filter(({ simulate }) => !simulate))(
  '$id draws the same board and answer key from a state that went through JSON',
  async (activity) => {
    const Board = BOARDS[`../../src/activities/${folderOf(activity.id)}/Board.tsx`]!;
    const Problem = findWorksheet(activity.id)?.Problem;
    for (const [seed, dials] of activity.levels.entries()) {
      const { limits, steps } = await wander(activity, dials, seed, 4);
      for (const { state } of steps.map(({ reply }) => reply)) {
        expect(drawn(<Board state={throughJson(state)} limits={limits} />)).toBe(
          drawn(<Board state={state} limits={limits} />),
        );
      }
      if (!Problem) continue;
      const keyOf = (state: unknown): string => drawn(<Problem state={state} area={limits} answers />);
      expect(keyOf(throughJson(steps[0].state))).toBe(keyOf(steps[0].state));
    }
  },
);
