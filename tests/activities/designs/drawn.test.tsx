import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect, test } from 'vitest';
import Board from '../../../src/activities/designs/Board';
import { designs } from '../../../src/activities/designs/rules';
import sheet from '../../../src/activities/designs/Sheet';
import { translators } from '../../words/translators';
import { LIMITS } from '../limits';
import { boardOf, seeds } from '../play';

function drawn(picture: ReactNode): Element {
  const page = document.createElement('div');
  page.innerHTML = renderToStaticMarkup(<I18nextProvider i18n={translators.en}>{picture}</I18nextProvider>);
  return page;
}

const numbersIn = (element: Element): number[] =>
  (element.getAttribute('transform')?.match(/-?[\d.]+/g) ?? []).map(Number);

/** Each printed half as its number, and its place from the middle of its frame. */
function halvesIn(page: Element, name: string): number[][] {
  const panel = page.querySelector(`[data-panel="${name}"]`)!;
  const [width, height] = ['width', 'height'].map((size) =>
    Math.floor(Number(panel.firstElementChild!.getAttribute(size))),
  );
  return [...panel.querySelectorAll('[data-tile]')].flatMap((tile) => {
    const [[x, y], turn] = [numbersIn(tile.parentElement!), ((numbersIn(tile)[2] ?? 0) * Math.PI) / 180];
    const halves = tile.getAttribute('data-tile')!.split('-').map(Number);
    return [-0.5, 0.5].map((out, at) => [
      halves[at],
      x + out * Math.round(Math.cos(turn)) - width / 2,
      y + out * Math.round(Math.sin(turn)) - height / 2,
    ]);
  });
}

function asAsked(words: string, [number, x, y]: number[]): number[] {
  if (words.includes('mirror')) return [number, -x, y];
  if (words.includes('right')) return [number, -y, x];
  return words.includes('left') ? [number, y, -x] : [number, x, y];
}

test.each(designs.levels.map((_, at) => at + 1))('level %i: the key answers the sheet', (level) => {
  for (const seed of seeds(3)) {
    const { state, dials } = boardOf(designs, level, seed);
    const [blank, key] = [false, true].map((answers) =>
      drawn(<sheet.Problem state={state} area={LIMITS.landscape} answers={answers} />),
    );
    const wanted = halvesIn(blank, 'model').map((half) => asAsked(blank.querySelector('p')!.textContent!, half));
    expect(halvesIn(key, 'copy').map(String).sort()).toEqual(wanted.map(String).sort());
    expect(halvesIn(blank, 'copy')).toHaveLength(dials.guide === 'none' ? 2 : 0);
  }
});

test('a design to remember is not in the page while it is being built', () => {
  const board = boardOf(designs, 10, 1);
  const model = () =>
    drawn(<Board state={board.state} limits={LIMITS.landscape} />).querySelector('[aria-label^="Model"]')!;
  expect(model().querySelectorAll('[data-tile]')).toHaveLength(6);
  board.choose('ready');
  expect(model().querySelectorAll('[data-tile]')).toHaveLength(0);
  expect(model().getAttribute('aria-label')).not.toMatch(/row/);
});
