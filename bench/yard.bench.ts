import { chromium, type Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser';
import { FLOCK_SIZE } from '../src/activities/flock';
import { MILESTONES } from '../src/path/milestones';
import { percentile, type Figure } from './figure';
import { centerOf, watch, type Watch } from './page/watch';
import { withServedApp } from './servedApp';

const SLOWNESS = 4;
/** By then every hen has all her clothes, her chicks and her butterfly. */
const GIFTS = 6 * FLOCK_SIZE;
const WATCHED_MS = 5000;

const numbers = (count: number): number[] => [...Array(count).keys()];
const byKey = <Value>(keys: readonly (string | number)[], value: Value): Record<string, Value> =>
  Object.fromEntries(keys.map((key) => [key, value]));

/** Every hen has been put in the first place. The hens have not been touched yet, so each sparkles and saves when she is. */
const FULL_PLAYER = {
  kind: 'player',
  id: 'first',
  updatedAt: 0,
  stamps: { '*': '' },
  hatched: byKey(numbers(FLOCK_SIZE), '2026-01-01'),
  gifts: byKey(numbers(GIFTS), '2026-01-01'),
  seen: byKey(
    MILESTONES.map(({ id }) => id),
    '2026-01-01',
  ),
  spots: byKey(numbers(FLOCK_SIZE), { x: 0.015, y: 0.55 }),
};

const FRAME_RATE = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  let [frames, now] = [0, start];
  for (; now - start < ${WATCHED_MS}; frames++) now = await frame();
  return (1000 * frames) / (now - start);
})()`;

async function frameRate(page: Page, during: string): Promise<Figure> {
  const value = await page.evaluate<number>(FRAME_RATE);
  return { name: `full yard, frame rate ${during}`, value, unit: 'frames a second', atLeast: 50 };
}

async function tapEach(page: Page, watcher: Watch, selector: string): Promise<number[]> {
  const taps = [];
  for (const target of await page.locator(selector).all()) taps.push(await watcher.timeTap(await centerOf(target)));
  return taps;
}

async function yardFigures(page: Page, app: string): Promise<Figure[]> {
  const watcher = await watch(page);
  await page.addInitScript(
    `localStorage.setItem('chicken-yard/players/player/first', ${JSON.stringify(JSON.stringify(FULL_PLAYER))})`,
  );
  await page.goto(`${app}#/yard?motion=full`);
  await page
    .locator('[data-hen]')
    .nth(FLOCK_SIZE - 1)
    .waitFor();
  await watcher.slowDown(SLOWNESS);

  const rates = [await frameRate(page, 'on arriving')];
  const taps = await tapEach(page, watcher, '[data-hen] [data-target]');
  await page.locator('[data-plot="hear-2"]').tap();
  rates.push(await frameRate(page, 'while a thing takes its turns and the hens wander'));
  await page.locator('[data-sack]').tap();
  rates.push(await frameRate(page, 'while nine hens run to their seed'));

  for (let walked = [0]; walked.length > 0; taps.push(...walked)) {
    taps.push(...(await tapEach(page, watcher, '[data-plot]')));
    walked = await tapEach(page, watcher, '[data-walk="next"]');
  }
  const note = `${taps.length} taps; median ${percentile(taps, 0.5)} ms; slowest ${Math.max(...taps)} ms`;
  return [
    ...rates,
    { name: 'full yard, tap to next paint, p95', value: percentile(taps, 0.95), unit: 'ms', atMost: 100, note },
  ];
}

export default function measure(): Promise<Figure[]> {
  return withServedApp(async (app) => {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
    const tablet = { viewport: { width: 1180, height: 820 }, hasTouch: true, serviceWorkers: 'block' } as const;
    return yardFigures(await browser.newPage(tablet), app).finally(() => browser.close());
  });
}
