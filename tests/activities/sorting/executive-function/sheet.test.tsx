import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect, test } from 'vitest';
import { executiveFunction } from '../../../../src/activities/sorting/executive-function/rules';
import sheet from '../../../../src/activities/sorting/executive-function/Sheet';
import { dealProblems, limitsOnPaper } from '../../../../src/print/dealProblems';
import { translators } from '../../../words/translators';
import { IS_OF_KIND, READINGS } from './judge';

const AREA = { width: 900, height: 500, minSide: 1 };

/** Some problems of a level, each as its sheet and its key. */
function printed(level: number): Element[][] {
  return dealProblems(executiveFunction, 3, { level }, limitsOnPaper('standard', true, 55), 4).map((state) =>
    [false, true].map((answers) => {
      const page = document.createElement('div');
      page.innerHTML = renderToStaticMarkup(
        <I18nextProvider i18n={translators.en}>
          <sheet.Problem state={state} area={AREA} answers={answers} />
        </I18nextProvider>,
      );
      expect(page.querySelector('[data-answer]') !== null).toBe(answers);
      return page;
    }),
  );
}

const all = (page: Element, name: string): Element[] => [...page.querySelectorAll(`[data-${name}]`)];
const read = (page: Element, name: string): string[] => all(page, name).map((one) => one.getAttribute(`data-${name}`)!);
const numbersOf = (id: string): number[] => id.split('-').map(Number);

test.each([1, 3])('level %i: the key crosses out all but the doubles', (level) => {
  for (const [page, key] of printed(level)) {
    const crossed = all(key, 'tile').map((tile) => tile.parentElement!.querySelector('[data-answer]') !== null);
    expect(crossed).toEqual(read(page, 'tile').map((id) => !IS_OF_KIND.double(numbersOf(id))));
  }
});

test.each([4, 5, 6])('level %i: the key takes the rules in the order that the sheet gives', (level) => {
  for (const [page, key] of printed(level)) {
    const words = page.querySelector('p')!.textContent!;
    const cycle = words
      .match(/top|bottom|bigger|smaller/g)!
      .flatMap((rule) => (/Two turns each/.test(words) ? [rule, rule] : [rule]));
    const wanted = all(page, 'tile').map((tile, at) => {
      const lowOnTop = tile.getAttribute('transform')!.includes('rotate(90)');
      const halves = numbersOf(tile.getAttribute('data-tile')!);
      return READINGS[cycle[at % cycle.length]](lowOnTop ? halves : halves.reverse());
    });
    expect(read(key, 'answer').map(Number)).toEqual(wanted);
    expect(read(page, 'rule')).toEqual(level === 4 ? read(key, 'rule') : [cycle[0]]);
  }
});

test.each([7, 8])('level %i: only the key names the rule, which changes, and it rings a tile of that kind', (level) => {
  expect(translators.en.t(sheet.how(executiveFunction.levels[level - 1]))).toMatch(/needs a helper/);
  for (const [page, key] of printed(level)) {
    expect(read(page, 'kind')).toEqual([]);
    expect(read(key, 'kind').length).toBeGreaterThan(1);
    let rule = '';
    for (const row of key.querySelectorAll(':scope > svg > g')) {
      rule = read(row, 'kind')[0] ?? rule;
      expect(read(row, 'answer')).toEqual(read(row, 'tile').filter((id) => IS_OF_KIND[rule](numbersOf(id))));
    }
  }
});

test.each([9, 10])('level %i: the key’s letters lead from bank to bank', (level) => {
  for (const [page, key] of printed(level)) {
    const [from, to] = read(page, 'bank').map(Number);
    const reached = read(key, 'answer').reduce((end, letter) => {
      const halves = numbersOf(read(page, 'tile')[read(page, 'letter').indexOf(letter)]);
      expect(halves).toContain(end);
      return halves[0] + halves[1] - end;
    }, from);
    expect(reached).toBe(to);
  }
});
