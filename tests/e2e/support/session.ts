import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import type { PlanStep } from '../../../src/storage/records/plan';
import { keepUnlocking } from './lock';
import { makeQuickLock } from './quickLock';
import { button, download, restoreAndLock } from './records';

export { storedItems, storedRows } from './stored';

const updatedAt = Date.parse('2026-02-01T10:00:00Z');
const QUIET = { pace: 'instant', speech: 'off', effects: 'off' };

export const step = (activity: string, amount: number, more: Partial<PlanStep> = {}): PlanStep => ({
  activity,
  length: { unit: 'items', amount },
  medium: 'screen',
  ...more,
});

/** A client whose id is their name in lower case. */
export const client = (name: string, { settings = {}, levels = {} } = {}) => ({
  kind: 'client',
  id: name.toLowerCase(),
  updatedAt,
  name,
  picture: 'hen-1',
  settings: { ...QUIET, ...settings },
  levels,
});

/** A client who needs no lock, so that a session is left by a hold and a confirmation. */
export const sample = (...given: Parameters<typeof client>) => ({ ...client(...given), sample: true });

/** An earlier session without items, for Start to repeat. */
export const lastWeek = (clientId: string, steps: PlanStep[], more = {}) => ({
  kind: 'session',
  id: `${clientId}-last-week`,
  updatedAt,
  clientId,
  startedAt: '2026-02-24T10:00:00.000-08:00',
  endedAt: '2026-02-24T10:30:00.000-08:00',
  steps: steps.map((planned) => ({ ...planned, status: 'done', activeMs: 60_000 })),
  items: [],
  ...more,
});

export const goal = (clientId: string, id: string, parts: object) => ({
  kind: 'goal',
  id,
  updatedAt,
  clientId,
  lowestLevel: null,
  medium: 'screen',
  measure: 'accuracy',
  timing: 'direct',
  cueLimit: null,
  fewestItems: 1,
  needed: 1,
  outOf: 1,
  from: null,
  by: '2099-06-01',
  countsHome: false,
  ...parts,
});

export function backupOf(records: object[]): string {
  const head = { format: 'chicken-yard-backup', version: 1, madeAt: '2026-03-01T10:30:00.000-08:00' };
  return JSON.stringify({ ...head, count: records.length, records });
}

/** Real clients get a lock, which from here on is opened whenever it asks. */
export async function fillDevice(page: Page, records: object[]): Promise<void> {
  if (await restoreAndLock(page, backupOf(records), makeQuickLock)) await keepUnlocking(page.context());
}

export const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Draft note' });
export const strip = (page: Page, command: string) => page.locator(`[data-command="${command}"]`);
export const startStep = (page: Page) =>
  page
    .locator('[data-schedule]')
    .getByRole('button', { name: /^(Start|Carry on)$/ })
    .click();

/** From the middle of a step to the summary. */
export async function endEarly(page: Page): Promise<void> {
  await strip(page, 'menu').click();
  await button(page, 'Leave the session').click();
  await button(page, 'End it and see the summary').click();
  await expect(noteBox(page)).toBeVisible();
}

/** Hides the page, moves the clock on, and shows the page again, as when a tablet sleeps. */
export async function sleepUntil(page: Page, time: string): Promise<void> {
  const hide = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await hide(true);
  await page.clock.setSystemTime(time);
  await hide(false);
}

export async function csvOf(page: Page, clientId: string): Promise<Record<string, string>[]> {
  await page.goto(`#/therapist/client/${clientId}`);
  const { text } = await download(page, 'Export CSV');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}
