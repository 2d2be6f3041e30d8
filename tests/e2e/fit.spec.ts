import type { Page } from '@playwright/test';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { linkTo, partsOfId } from '../../src/activities/ids';
import { CHOICES } from '../../src/settings/schema';
import { FULL, isSwept } from '../sweep';
import { layoutFaults } from './support/layoutFaults';
import { playOn, type Moment } from './support/playOn';
import { lastingFaults, STILL, VIEWPORTS, visit } from './support/screens';
import { expect, test } from './support/test';

const MOMENTS: readonly Moment[] = ['hint', 'miss', 'answer shown', 'Next'];
const PHONE = VIEWPORTS[0];

/** A full sweep looks at every level. Otherwise each combination looks at one, a different one each time. */
function levelsFor(count: number, turn: number): number[] {
  const all = Array.from({ length: count }, (_, index) => count - index);
  return FULL ? all : [all[turn % count]];
}

const feltOf = (page: Page) =>
  page.evaluate(() => JSON.stringify(document.querySelector('[data-board]')?.getBoundingClientRect()));

for (const [row, viewport] of VIEWPORTS.entries())
  test(`the activities fit ${viewport.width}×${viewport.height} in each size of print`, async ({ page }) => {
    if (FULL) test.setTimeout(0);
    await page.setViewportSize(viewport);
    const faults: string[] = [];

    for (const [column, size] of CHOICES.size.entries()) {
      async function check(link: string, turn: number, moments: readonly Moment[], piled = false): Promise<void> {
        const lang = turn % 2 === 0 ? 'es' : 'en';
        // Dwell adds a button, so it is the tightest way of choosing.
        const input = turn % 4 < 2 ? 'dwell' : 'touch';
        const settings = `size=${size}&lang=${lang}&side=${CHOICES.side[turn % 3]}&input=${input}&advance=tap`;
        const address = `/activity/${link}&seed=${turn + 1}&${settings}`;
        await visit(page, `${address}&${STILL}`, `html[lang="${lang}"] [data-board] *`);
        let felt: string | undefined;
        for (const moment of [undefined, ...moments]) {
          const most = moment === 'finish' ? 200 : moment === 'Next' ? (FULL ? 24 : 12) : 4;
          if (moment && !(await page.evaluate(playOn, { moment, most }))) continue;
          const found = await lastingFaults(page, size, { piled });
          const now = await feltOf(page);
          felt ??= now;
          if (now && now !== felt) found.push('the felt has moved');
          if (found.length > 0) faults.push(`${address} at ${moment ?? 'the start'}: ${found.join('; ')}`);
        }
      }

      const first = row * 3 + column;
      const isTightest = viewport === PHONE && size === 'huge';
      for (const half of FULL ? [0, 1] : [0]) {
        for (const [at, { id, levels }] of ACTIVITIES_AND_LADDERS.entries())
          for (const level of levelsFor(levels.length, first + at)) {
            // An activity meets a phone, a tablet and the tightest pair of screen and print. A ladder meets one screen.
            const hasTurn = isSwept(row + column + 2 * at, 3);
            if (
              !(partsOfId(id).ladder
                ? hasTurn && isSwept(row + at, 4)
                : (hasTurn && isSwept(row + at, 2)) || isTightest)
            )
              continue;
            const piled = levels[level - 1].arrangement === 'overlapping';
            await check(linkTo(id, { level }), first + at + (FULL ? level : 0) + half, MOMENTS, piled);
          }
        if (!isSwept(row + column, 2)) continue;
        const together = ['race', 'turns', 'caller'][(first + half) % 3];
        await check(
          `i-spy?players=${row % 2 === half ? '2,2' : '2,2,2,2'}&together=${together}`,
          first + half,
          MOMENTS,
        );
        // The long line has the most buttons at its end.
        await check('long-line?level=1&items=1', 2 * first + half, ['finish']);
        await expect(page.locator('[data-finished]')).toBeVisible();
      }
    }
    expect(faults).toEqual([]);
  });

test('a miss leaves the clues to a secret rule as they were, and the prompt can be had back', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, `/activity/sorting?level=10&seed=5&${STILL}&size=huge&lang=es`, 'html[lang="es"] [data-tile]');
  const felt = await feltOf(page);
  expect(await page.evaluate(playOn, { moment: 'miss' as const, most: 8 })).toBe(true);
  expect(await lastingFaults(page, 'huge')).toEqual([]);
  expect(await feltOf(page)).toBe(felt);

  await page.locator('[data-stage] [data-scan-last]').click();
  await expect(page.locator('[data-prompt]')).toHaveCSS('opacity', '1');
  expect(await lastingFaults(page, 'huge')).toEqual([]);
});

test('neither three lines of lesson nor a wider Next takes a pixel from the felt', async ({ page }) => {
  for (const [link, lang, moment] of [
    ['i-spy?level=8&seed=18&side=right&input=dwell', 'en', 'miss'],
    ['number-finding?level=10&seed=23&side=left&input=touch', 'es', 'Next'],
  ] as const) {
    await visit(
      page,
      `/activity/${link}&lang=${lang}&size=huge&advance=tap&${STILL}`,
      `html[lang="${lang}"] [data-tile]`,
    );
    expect(await lastingFaults(page, 'huge', { piled: true })).toEqual([]);
    const felt = await feltOf(page);
    expect(await page.evaluate(playOn, { moment, most: 24 })).toBe(true);
    expect(await lastingFaults(page, 'huge', { piled: true })).toEqual([]);
    expect(await feltOf(page), link).toBe(felt);
  }
});

test('Next covers no tile, even of a full board', async ({ page }) => {
  await visit(page, `/activity/number-finding?level=7&seed=1&advance=tap&${STILL}`, '[data-tile]');
  expect(await page.evaluate(playOn, { moment: 'Next' as const, most: 200 })).toBe(true);
  expect(await lastingFaults(page, 'standard')).toEqual([]);
});

test('Ready keeps its word where the other buttons lose theirs', async ({ page }) => {
  for (const viewport of [PHONE, VIEWPORTS[3]]) {
    await page.setViewportSize(viewport);
    await visit(page, '/activity/i-spy?level=10&seed=2&size=huge&speech=off', '[data-board] *');
    await expect(page.getByText('Ready', { exact: true }).filter({ visible: true })).toHaveCount(1);
    expect(await lastingFaults(page, 'huge')).toEqual([]);
  }
});

test('the button that sets a tile down keeps its word on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const size of CHOICES.size)
    for (const lang of ['en', 'es'])
      for (const id of ['turning', 'stacking', 'toppling']) {
        const link = `/activity/${id}?level=4&seed=1&size=${size}&lang=${lang}&${STILL}`;
        await visit(page, link, `html[lang="${lang}"] [data-choice="right"]`);
        await expect(page.locator('[data-choice="drop"]'), link).toHaveText(/\w/, { useInnerText: true });
        expect(await lastingFaults(page, size), link).toEqual([]);
      }
});

test('a screen fits a print size that comes with it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, `/activity/colors?level=1&seed=1&size=large&${STILL}`, '[data-tile]');
  await page.goto('#/activity/colors?level=1&seed=2&size=huge');
  await expect(page.locator('html[data-size="huge"] [data-tile]').first()).toBeVisible();
  expect(await lastingFaults(page, 'huge')).toEqual([]);
});

test('Play covers nothing of the form for playing together', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/together', 'fieldset');
  const faults = await page.evaluate(layoutFaults, { target: 48, text: 18, tile: 24 });
  expect(faults.filter((fault) => fault.includes('overlaps'))).toEqual([]);
});

test('the sweep notices a screen that does not fit', async ({ page }) => {
  await visit(page, '/activity/counting?level=3&seed=1', '[data-board] *');
  await page.locator('div:has(> main)').evaluate((frame) => Object.assign(frame.style, { translate: '0 80px' }));
  const faults = (await page.evaluate(layoutFaults, { target: 200, text: 100, tile: 500 })).join();
  const expected = [/page scrolls/, /"Pause" is cut off/, /"Hint" is only/, /text "Pause" is only/, /tile \S+ is only/];
  for (const fault of [...expected, /is covered/]) expect(faults).toMatch(fault);
});

test('the sweep notices a button over the corner of a tile', async ({ page }) => {
  await visit(page, `/activity/colors?level=1&seed=1&${STILL}`, '[data-tile]');
  expect(await lastingFaults(page, 'standard')).toEqual([]);
  const tile = (await page.locator('[data-choice]').first().boundingBox())!;
  await page.getByRole('button', { name: 'Hint' }).evaluate((hint, { x, y, width, height }) => {
    Object.assign(hint.style, { position: 'fixed', left: `${x + width - 20}px`, top: `${y + height - 20}px` });
  }, tile);
  const faults = await page.evaluate(layoutFaults, { target: 48, text: 18, tile: 24 });
  expect(faults.join()).toMatch(/"Hint" overlaps the tile/);
});
