import type { Page } from '@playwright/test';
import { ACTIVITIES, ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import type { Settings } from '../../src/settings/schema';
import type { PlanStep } from '../../src/storage/records/plan';
import { FULL, isSwept } from '../sweep';
import { playOn } from './support/playOn';
import { button } from './support/records';
import { lastingFaults, VIEWPORTS } from './support/screens';
import { client, fillDevice, lastWeek, startStep, step } from './support/session';
import { expect, test } from './support/test';

const SIZES = FULL ? (['standard', 'large', 'huge'] as const) : (['huge'] as const);
const PHONES = VIEWPORTS.filter(({ width, height }) => Math.min(width, height) < 600);

/** Starts a session in Spanish, whose words are the longer, and gives a way to look at it and the faults found. */
async function startSession(page: Page, size: Settings['size'], steps: PlanStep[]) {
  if (FULL) test.setTimeout(0);
  const settings = { size, lang: 'es', motion: 'none', advance: 'tap', input: 'dwell' };
  const ana = { ...client('Ana', { settings }), name: 'Ana María Fernández de la Torre' };
  await fillDevice(page, [ana, lastWeek('ana', steps)]);
  await page.goto('#/therapist/client/ana/start?seed=7&lang=es');
  await page.locator('html[lang="es"] [data-schedule]').waitFor();
  const faults: string[] = [];
  async function look(where: string): Promise<void> {
    const found = await lastingFaults(page, size);
    const { width, height } = page.viewportSize()!;
    if (found.length > 0) faults.push(`${where} at ${width}×${height}: ${found.join('; ')}`);
  }
  return { faults, look };
}

const openNextStep = (page: Page) => page.locator('[data-schedule] [data-stage] > [data-target]').click();

/** Every step is one item long, so a skip soon ends it. */
async function skipToFinish(page: Page): Promise<void> {
  await expect(async () => {
    await page.evaluate(() => document.querySelector<HTMLElement>('[data-command="skip"]')?.click());
    await expect(page.locator('[data-finished]')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
}

for (const size of SIZES) {
  for (const [row, viewport] of (FULL ? VIEWPORTS : PHONES).entries())
    test(`activities fit beside the strip at ${viewport.width}×${viewport.height} in ${size} print`, async ({
      page,
    }) => {
      const all = ACTIVITIES_AND_LADDERS.map(({ id }, at) => step(id, 1, { level: 1 + ((3 * at + 4 * row) % 7) }));
      // Each is seen on a phone that is held one way or the other.
      const steps = all.filter((_, at) => isSwept(at + row, 2));
      const { faults, look } = await startSession(page, size, steps);
      await page.setViewportSize(viewport);
      await look('the schedule');
      for (const { activity } of steps) {
        await expect(page.locator('[data-schedule] [data-state="next"]')).toBeInViewport({ ratio: 0.9 });
        await openNextStep(page);
        await page.locator('[data-board] *').first().waitFor({ state: 'attached' });
        await look(activity);
        for (const moment of ['hint', 'miss'] as const)
          if (await page.evaluate(playOn, { moment, most: 3 })) await look(`${activity} after a ${moment}`);
        await skipToFinish(page);
        await look(`the end of ${activity}`);
        await page.locator('[data-finished] [data-target]').last().click();
      }
      await look('the finished schedule');
      expect(faults).toEqual([]);
    });

  test(`the screens for real tiles fit in ${size} print`, async ({ page }) => {
    const levels = (at: number) => (FULL ? [1, 5, 8] : [[8, 5, 1][at % 3]]);
    const steps = ACTIVITIES.flatMap(({ id }, at) =>
      levels(at).map((level) => step(id, 1, { level, medium: 'tiles' })),
    );
    const { faults, look } = await startSession(page, size, steps);
    for (const [at, { activity, level }] of steps.entries()) {
      const lookEachWay = async (where: string) => {
        for (const viewport of FULL ? VIEWPORTS : [PHONES[at % 2]]) {
          await page.setViewportSize(viewport);
          await look(where);
        }
      };
      await openNextStep(page);
      await page.locator('[data-set-up]').waitFor();
      await lookEachWay(`setting up ${activity} ${level}`);
      await page.locator('[data-set-up] [data-target]').click();
      await page.locator('[data-call]').waitFor();
      await lookEachWay(`${activity} ${level}`);
      const answer = page.getByRole('button', { name: 'Respuesta' });
      if (await answer.isVisible()) {
        await answer.click();
        await lookEachWay(`the answer to ${activity} ${level}`);
      }
      await skipToFinish(page);
      await page.locator('[data-finished] [data-target]').last().click();
    }
    expect(faults).toEqual([]);
  });
}

test('two long names that start alike fit I Spy’s corners, and can be told apart', async ({ page }) => {
  const names = ['Maria Guadalupe Fernandez Rosales', 'Maria Guadalupe Fernandez Torres'];
  const clients = names.map((name, at) => ({ ...client(`c${at}`, { settings: { motion: 'none' } }), name }));
  await fillDevice(page, clients);
  await page.goto('#/therapist/group?seed=4');
  for (const name of names) await button(page, name).click();
  await button(page, 'Start').click();
  await startStep(page);
  const corners = page.locator('[data-board] bdi');
  await expect(corners).toHaveCount(2);
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    expect(await lastingFaults(page, 'standard')).toEqual([]);
  }
  await page.setViewportSize(PHONES[0]);
  await expect(corners).toHaveText(['MR', 'MT']);
});
