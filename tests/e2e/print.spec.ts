import type { Page } from '@playwright/test';
import { visit } from './support/screens';
import { linkTo, MORE_LADDER_IDS } from '../../src/activities/ids';
import { isSwept } from '../sweep';
import { expect, test } from './support/test';

const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const WORKSHEETS = [
  'sorting',
  'i-spy',
  'sequences',
  'number-finding',
  'matching-cards',
  'counting',
  'colors',
  'designs',
];
const PAGE_COUNTS = {
  cards: 4,
  set: 4,
  'score-sheet': 1,
  rules: 1,
  ...Object.fromEntries(WORKSHEETS.map((id) => [id, 2])),
};

const open = (page: Page, printout: string) => visit(page, `/print/${printout}`, '[data-page]');

/** Not the sheet's HTML, where the order of attributes depends on what was drawn before. */
const sheetParts = (page: Page) =>
  page.locator('[data-page="sheet"]').evaluate((sheet) =>
    [...sheet.querySelectorAll('*')].map((part) => ({
      tag: part.tagName,
      text: part.textContent,
      attributes: Object.fromEntries([...part.attributes].map(({ name, value }) => [name, value])),
    })),
  );

/** Each page's width and height in millimeters. */
async function printedPages(page: Page): Promise<number[][]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map((points) => (Number(points) * 25.4) / 72),
  );
}

/** Runs in the page: what leaves its part of a page, or is squeezed to nothing. */
function spills(): string[] {
  return [...document.querySelectorAll('[data-page] > *, [data-problem]')].flatMap((part) => {
    const frame = part.getBoundingClientRect();
    return [...part.querySelectorAll('[data-tile], [data-hen], [data-word], p, h2, h3, span, table, div')]
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const tiny = element.matches('[data-tile]') && Math.min(box.width, box.height) < 30;
        return (
          tiny ||
          Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > 4
        );
      })
      .map((element) => element.getAttribute('data-tile') ?? element.textContent!.slice(0, 40));
  });
}

for (const [paper, [width, height]] of Object.entries(PAPERS)) {
  test(`each printout takes its pages of ${paper}`, async ({ page }) => {
    for (const [what, count] of Object.entries(PAGE_COUNTS)) {
      await open(page, `${what}?paper=${paper}&level=7&seed=1`);
      const size = [expect.closeTo(width, 0), expect.closeTo(height, 0)];
      expect(await printedPages(page), what).toEqual(Array(count).fill(size));
    }
  });
}

test('no printout takes more sheets when it is enlarged, or where `@page` is unknown', async ({ page }) => {
  const margins = (side: string) => ({ top: side, bottom: side, left: side, right: side });
  const sheets = async (options: Parameters<Page['pdf']>[0]) =>
    (await page.pdf({ format: 'Letter', ...options })).toString('latin1').match(/\/Type \/Page\b/g)!.length;
  for (const [what, count] of Object.entries(PAGE_COUNTS)) {
    await open(page, `${what}?level=7&seed=1`);
    expect(await sheets({ scale: 1.03 }), what).toBe(count);
    await page.locator('body').evaluate(({ style }) => style.setProperty('page', 'auto'));
    expect(await sheets({ scale: 1.03, margin: margins('0.5in') }), what).toBe(count);
    expect(await sheets({ margin: { ...margins('0.5in'), top: '0.75in', bottom: '0.9in' } }), what).toBe(count);
    await page.locator('body').evaluate(({ style }) => style.removeProperty('page'));
  }
});

test('tiles are 48 × 24 mm or as set, and the ruler is 50 mm', async ({ page }) => {
  const millimeters = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .map((one) => one.getBoundingClientRect())
          .map(({ width, height }) => [width, height].map((pixels) => (pixels * 25.4) / 96)),
      );
  await page.emulateMedia({ media: 'print' });
  for (const [printout, length] of [
    ['cards', 48],
    ['set', 48],
    ['cards?tile=44', 44],
  ] as const) {
    await open(page, printout);
    expect(await millimeters('[data-tile]')).toEqual(
      Array(55).fill([expect.closeTo(length, 0), expect.closeTo(length / 2, 0)]),
    );
    expect((await millimeters('[data-ruler]'))[0][0]).toBeCloseTo(50, 1);
  }
});

for (const [turn, look] of ['size=standard', 'size=large&lang=es', 'size=huge&lang=es&ink=black'].entries()) {
  test(`nothing is cut off with ${look}`, async ({ page }) => {
    await page.emulateMedia({ media: 'print' });
    const sheets = WORKSHEETS.flatMap((id) => [1, 4, 8, 9, 10].map((level) => `${id}?level=${level}&seed=1`));
    const ladders = MORE_LADDER_IDS.flatMap((id) => [1, 7, 10].map((level) => linkTo(id, { level, seed: 1 })));
    for (const printout of [
      'cards?set=6',
      'set?set=6',
      'rules?rules=big&lastTileCall=true',
      'rules?rules=quick',
      'score-sheet?rules=big&players=8',
      // The looks share out the levels.
      ...[...sheets, ...ladders].filter((_, at) => isSwept(at + turn, 3)),
    ]) {
      await open(page, `${printout}&${look}`);
      expect.soft(await page.evaluate(spills), printout).toEqual([]);
    }
  });
}

test('black ink has no color, even in the contrast theme', async ({ page }) => {
  for (const what of Object.keys(PAGE_COUNTS)) {
    await open(page, `${what}?ink=black&level=4&seed=1&theme=contrast`);
    const colors = await page.locator('[data-page] *').evaluateAll((all) =>
      all
        .filter((one) => !one.matches('svg, g') && getComputedStyle(one).display !== 'none')
        .flatMap((one) => ['fill', 'stroke', 'color'].map((paint) => getComputedStyle(one).getPropertyValue(paint)))
        .filter((color) => !/^none$|^rgba?\((\d+), \1, \1\b/.test(color)),
    );
    expect.soft([...new Set(colors)], what).toEqual([]);
  }
});

test('a sheet is picked, printed, and the same after a reload', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (document.title = 'printed')));
  await page.goto('#/print');
  await page.getByRole('button', { name: 'I Spy' }).click();
  await page.getByRole('group', { name: 'Level' }).getByRole('button', { name: '6' }).click();
  await expect(page).toHaveURL(/seed=\d+&level=6/);
  await expect(page.locator('[data-page="sheet"]')).toContainText('Level 6');
  const first = await sheetParts(page);
  await page.reload();
  expect(await sheetParts(page)).toEqual(first);
  await page.getByRole('button', { name: 'New sheet' }).click();
  await expect.poll(() => sheetParts(page)).not.toEqual(first);
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page).toHaveTitle('printed');

  await page.goto('#/print/stacking');
  await expect(page.getByRole('alert')).toContainText('has no worksheet');
});
