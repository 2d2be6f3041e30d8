import type { Page } from '@playwright/test';
import { TILE_MIN } from '../../src/settings/sizes';
import { DEFAULT_PALETTE } from '../../src/tiles/colors';
import { swept } from '../sweep';
import { callFaults } from './support/callFaults';
import { button } from './support/records';
import { lastingFaults, VIEWPORTS } from './support/screens';
import { client, csvOf, endEarly, fillDevice, goal, lastWeek, noteBox, startStep, step } from './support/session';
import { expect, test } from './support/test';

const tilesIn = (page: Page, region: string) =>
  page.locator(`${region} [data-tile]`).evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-tile')!));

test('real tiles are called in the set’s colors, scored with one tap, and join the note, the goals and the CSV', async ({
  page,
}) => {
  const setColors = DEFAULT_PALETTE.toReversed();
  await page.addInitScript(
    (palette) => localStorage.setItem('chicken-yard/settings', JSON.stringify({ version: 1, changes: { palette } })),
    setColors,
  );
  await fillDevice(page, [
    client('Ana', { settings: { palette: DEFAULT_PALETTE, brightPips: 'yellow' } }),
    lastWeek('ana', [step('colors', 4, { level: 1, medium: 'tiles' }), step('stacking', 2, { medium: 'tiles' })]),
    goal('ana', 'tower', { activity: 'stacking', medium: 'tiles', measure: 'count', criterion: 3 }),
  ]);
  await page.goto('#/therapist/client/ana/start');
  await startStep(page);
  await expect(page.getByText('Take these 2 tiles from the box.')).toBeVisible();
  const taken = await tilesIn(page, '[data-set-up]');
  await button(page, 'Ready').click();
  for (const [call, score] of ['Right', 'Cued', 'Missed', 'Right'].entries()) {
    await expect(page.locator(`[data-call="${call}"]`)).toBeVisible();
    await expect(page.locator('[data-key]')).toHaveCount(0);
    await button(page, 'Answer').click();
    await expect(page.locator('[data-key]')).toBeVisible();
    const [answer] = await tilesIn(page, '[data-key]');
    expect(taken).toContain(answer);
    const color = setColors[Number(answer![0]) - 1]!.replace('lightBlue', 'light blue');
    await expect(page.locator('[data-prompt]')).toHaveText(`Find ${color}`);
    await button(page, score).click();
    if (call < 3) await expect(page.locator('[data-saved]')).toHaveText(`Saved: ${score.toLowerCase()}`);
  }
  await button(page, 'Next').click();

  await startStep(page);
  await button(page, 'Ready').click();
  await button(page, 'Left').click();
  for (const keys of ['311223', '311123']) {
    await expect(button(page, 'Start the clock')).toBeVisible();
    await page.keyboard.type(keys, { delay: 20 });
    await button(page, 'Save this trial').click();
  }
  await button(page, 'Next').click();
  await button(page, 'Finish and see the summary').click();
  await expect(noteBox(page)).toHaveValue(/left hand/);
  await expect(noteBox(page)).toHaveValue(
    /Colors with real tiles, level 1.*2 of 4 independent \(50%\), 1 cued, 1 missed\. 1 item cued with no kind of cue logged\./,
  );
  await expect(noteBox(page)).toHaveValue(/2 trials, best count 3, drops or bumps 3.*Mean time/);
  await expect(noteBox(page)).toHaveValue(/Goal \(Stacking with real tiles.*Goal met on/);

  const rows = await csvOf(page, 'ana');
  expect(rows.map(({ outcome, value, response_ms, medium }) => [outcome, value, response_ms, medium].join())).toEqual([
    'independent,,,tiles',
    'cued,,,tiles',
    'missed,,,tiles',
    'independent,,,tiles',
    'measured,2,,tiles',
    'measured,3,,tiles',
  ]);
  expect(rows.at(-1)!.dials).toContain('hand=left');
});

test('a trial’s hand can be corrected, and the note then names no other', async ({ page }) => {
  await fillDevice(page, [client('Ana'), lastWeek('ana', [step('stacking', 2, { medium: 'tiles' })])]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await button(page, 'Ready').click();
  await button(page, 'Left').click();
  await page.keyboard.type('111', { delay: 20 });
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/Used the left hand/);
  await button(page, 'Review items').click();
  await page.getByRole('button', { name: /item 1$/i }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Right' }).click();
  await button(page, 'Save').click();
  await expect(noteBox(page)).toHaveValue(/^(?![^]*left)[^]*right hand.*best count 3/);
  expect(await csvOf(page, 'ana')).toMatchObject([{ hand: 'right', value: '3' }]);
});

test('a result is acknowledged without moving the buttons', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await fillDevice(page, [client('Ana'), lastWeek('ana', [step('stacking', 2, { medium: 'tiles' })])]);
  await page.goto('#/therapist/client/ana/start');
  await startStep(page);
  for (const name of ['Ready', 'Left']) await button(page, name).click();
  const before = await button(page, 'Start the clock').boundingBox();
  await button(page, 'Start the clock').click();
  await button(page, 'One more').first().click();
  for (const name of ['Stop the clock', 'Save this trial']) await button(page, name).click();
  await expect(page.locator('[data-saved]')).toHaveText('Trial saved: 1');
  await expect.poll(() => button(page, 'Start the clock').boundingBox()).toEqual(before);
});

for (const [activity, level] of swept<[string, number]>(
  [
    ['i-spy', 10],
    ['sequences', 8],
  ],
  [
    ['sorting', 10],
    ['number-finding', 10],
    ['long-line', 8],
  ],
))
  test(`${activity} ${level} keeps its words whole and its tiles readable in huge print`, async ({ page }) => {
    // With speech on, a riddle's prompt is a single word.
    const settings = { size: 'huge', lang: 'es', motion: 'none', speech: 'on' };
    await fillDevice(page, [
      client('Ana', { settings }),
      lastWeek('ana', [step(activity, 6, { level, medium: 'tiles' })]),
    ]);
    await page.goto('#/therapist/client/ana/start?seed=5&lang=es');
    await page.locator('[data-schedule] [data-state="next"]').click();
    await page.locator('[data-set-up] [data-target]').click();
    await button(page, 'Respuesta').click();
    await expect(page.locator('[data-key]')).toBeVisible();
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      expect(await lastingFaults(page, 'huge')).toEqual([]);
      await expect.poll(() => page.evaluate(callFaults, TILE_MIN.standard)).toEqual([]);
    }
  });
