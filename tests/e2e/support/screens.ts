import type { Page } from '@playwright/test';
import type { Settings } from '../../../src/settings/schema';
import { TARGET_MIN, TEXT_MIN, TILE_MIN } from '../../../src/settings/sizes';
import { layoutFaults, type Least } from './layoutFaults';

/** A phone and a tablet, each held both ways. */
export const VIEWPORTS = [
  { width: 375, height: 667 },
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
  { width: 844, height: 390 },
];

export const STILL = 'pace=instant&motion=none&speech=off&effects=off';

/** Opens an address without loading the app again, by way of an empty screen so that nothing old is measured. */
export async function visit(page: Page, address: string, ready: string): Promise<void> {
  if (page.url() === 'about:blank') await page.goto(`#/?${STILL}`);
  await page.evaluate(
    async ([hash, selector]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const until = async (holds: () => unknown) => {
        for (const start = Date.now(); !holds(); await frame())
          if (Date.now() - start > 30_000) throw new Error(`${hash} never showed ${selector}`);
      };
      location.hash = '/nowhere';
      await until(() => document.querySelector('h1[role="alert"]'));
      location.hash = hash;
      await until(() => !document.querySelector('h1[role="alert"]') && document.querySelector(selector));
      await document.fonts.ready;
      await caughtUp();
    },
    [address, ready],
  );
}

/** Something may still be gliding into place, so a fault counts only if it is still there at the last of several looks. */
export async function lasting(page: Page, look: () => Promise<string[]>): Promise<string[]> {
  let faults = await look();
  for (let looks = 1; looks < 10 && faults.length > 0; looks++) {
    await page.waitForTimeout(150);
    faults = await look();
  }
  return faults;
}

/** What is wrong with the layout in this size of print. `least` changes the usual bounds, as for a full table. */
export function lastingFaults(page: Page, size: Settings['size'], least?: Partial<Least>): Promise<string[]> {
  const bounds = { target: TARGET_MIN[size], text: TEXT_MIN[size], tile: TILE_MIN[size], ...least };
  return lasting(page, () => page.evaluate(layoutFaults, bounds));
}

/** The samples are made to end today, so a test that loads them sets the day, or it would see other records each run. */
export const setSamplesDay = (page: Page) => page.clock.setSystemTime('2026-03-10T10:00:00Z');

/** Loads the sample clients, and gives the address of the first one's page. */
export async function openSampleClient(page: Page): Promise<string> {
  await setSamplesDay(page);
  await visit(page, '/therapist?lang=en', 'html[lang="en"] main [data-target]');
  await page.getByRole('button', { name: 'Load sample clients' }).click();
  await page
    .getByRole('button', { name: /^Client A/ })
    .first()
    .click();
  await page.waitForURL(/client/);
  return new URL(page.url()).hash.slice(1);
}

/** From a session's picture schedule into its first step. */
export async function startFirstStep(page: Page): Promise<void> {
  await page.locator('[data-schedule] [data-state="next"]').click();
  await page.locator('[data-board] [data-choice]').first().waitFor();
}
