import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import type { PlanStep } from '../../../src/storage/records/plan';
import type { SessionItem } from '../../../src/storage/records/session';
import { plainItem } from '../../../src/storage/rows';
import { button, download, restore } from './records';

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

export async function fillDevice(page: Page, records: object[]): Promise<void> {
  const head = { format: 'chicken-yard-backup', version: 1, madeAt: '2026-03-01T10:30:00.000-08:00' };
  await restore(page, JSON.stringify({ ...head, count: records.length, records }));
}

export const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Draft note' });
export const strip = (page: Page, command: string) => page.locator(`[data-command="${command}"]`);
export const startStep = (page: Page) =>
  page
    .locator('[data-schedule]')
    .getByRole('button', { name: /^(Start|Carry on)$/ })
    .click();

/** From the middle of a step to the summary, without a PIN. */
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

/** Every row of one of the database's tables, read without the app. */
export function storedRows<Row>(page: Page, table: string): Promise<Row[]> {
  return page.evaluate(async (name) => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [found] = await indexedDB.databases();
    const database = await result(indexedDB.open(found!.name!));
    const rows = await result(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows;
  }, table);
}

export async function storedItems(page: Page): Promise<SessionItem[]> {
  return (await storedRows<{ json: string }>(page, 'items')).flatMap(({ json }) => JSON.parse(json)).map(plainItem);
}
