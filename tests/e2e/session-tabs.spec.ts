import type { Page } from '@playwright/test';
import { button } from './support/records';
import {
  client,
  csvOf,
  endEarly,
  fillDevice,
  lastWeek,
  noteBox,
  sleepUntil,
  startStep,
  step,
  strip,
} from './support/session';
import { expect, test } from './support/test';

const guided = (name: string) => client(name, { settings: { errorless: 'on' }, levels: { counting: 4 } });

async function answer(page: Page, from: number, to: number) {
  for (let board = from; board < to; board++) await page.locator(`[data-board="${board}"] [data-cue="answer"]`).click();
  await expect(page.locator(`[data-board="${to}"] [data-cue="answer"]`)).toBeVisible();
}

async function deleteClient(page: Page) {
  await button(page, 'Delete client').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
}

test('six answers are kept after another tab has ended the session before its first item', async ({
  page,
  context,
}) => {
  await fillDevice(page, [guided('Ana'), lastWeek('ana', [step('counting', 10)])]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await expect(page.locator('[data-schedule]')).toBeVisible();

  const other = await context.newPage();
  await other.goto('#/session');
  await button(other, 'Leave the session').click();
  await button(other, 'End it and see the summary').click();
  await expect(other).toHaveURL(/summary/);

  await startStep(page);
  await answer(page, 0, 6);
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/0 of 6 independent/);
  expect(await csvOf(other, 'ana')).toHaveLength(6);
});

test('each of two tabs reloads into its own client’s session', async ({ page, context }) => {
  const steps = [step('counting', 10)];
  await fillDevice(page, [guided('Ana'), guided('Ben'), lastWeek('ana', steps), lastWeek('ben', steps)]);
  const other = await context.newPage();
  await other.goto('#/therapist');
  await expect(other.getByText('Ben')).toBeVisible();
  await page.goto('#/therapist/client/ana/start');
  await expect(page.locator('[data-schedule]')).toContainText('Ana');
  await other.goto('#/therapist/client/ben/start');
  await expect(other.locator('[data-schedule]')).toContainText('Ben');

  await page.reload();
  await other.reload();
  await expect(page.locator('[data-schedule]')).toContainText('Ana');
  await expect(other.locator('[data-schedule]')).toContainText('Ben');
});

test('two tabs in one session follow each other’s cues, and keep both their answers', async ({ page, context }) => {
  await fillDevice(page, [guided('Ana'), lastWeek('ana', [step('counting', 10)])]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  const other = await context.newPage();
  await other.goto('#/session?seed=2');
  await startStep(other);
  await answer(other, 0, 2);
  await strip(other, 'verbal').click();
  await expect(strip(page, 'verbal')).toContainText('1');
  await answer(other, 2, 3);
  await answer(page, 0, 2);
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/0 of 5 independent.* 1 verbal cue\./);
});

test('a session whose client another tab deletes says so, and does not show the caseload', async ({
  page,
  context,
}) => {
  await fillDevice(page, [guided('Ana'), guided('Ben'), lastWeek('ana', [step('counting', 10)])]);
  const other = await context.newPage();
  await other.goto('#/therapist/client/ana/settings');
  await expect(button(other, 'Delete client')).toBeVisible();
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await answer(page, 0, 1);
  await deleteClient(other);
  await expect(page.getByRole('alert')).toHaveText('This session was deleted in another tab or on another device.');
  expect(await page.locator('body').innerHTML()).not.toContain('Ben');
});

test('a group goes on when another tab deletes its first client', async ({ page, context }) => {
  const names = ['Ana', 'Ben', 'Cy'];
  await fillDevice(page, names.map(guided));
  const other = await context.newPage();
  await other.goto('#/therapist/client/ana/settings');
  await expect(button(other, 'Delete client')).toBeVisible();
  await page.goto('#/therapist/group?seed=4');
  for (const name of [...names, 'Start']) await button(page, name).click();
  const people = page.locator('[data-schedule] bdi');
  await expect(people).toHaveText(names);
  await deleteClient(other);
  await expect(people).toHaveText(['Ben', 'Cy']);
  await page.reload();
  await expect(people).toHaveText(['Ben', 'Cy']);
});

test('a session that wakes on the next day is closed, and today’s work goes in a new one', async ({ page }) => {
  // Set before the page loads, since taking over a page’s clock turns its stopwatch back.
  await page.clock.setSystemTime('2026-12-29T12:00:00Z');
  await fillDevice(page, [guided('Ana'), lastWeek('ana', [step('counting', 10)])]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await answer(page, 0, 2);
  await sleepUntil(page, '2026-12-30T12:00:00Z');
  await expect(page.getByRole('alert')).toContainText('left open on an earlier day');
  await button(page, 'Home').click();
  await expect(page).toHaveURL(/#\/$/);

  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await answer(page, 0, 1);
  await endEarly(page);
  const days = (await csvOf(page, 'ana')).map(({ session, time }) => [session, time].map((text) => text!.slice(8, 10)));
  expect(days).toEqual([
    ['29', '29'],
    ['29', '29'],
    ['30', '30'],
  ]);
});

test('a session keeps its order when the clock is put back a day', async ({ page }) => {
  await page.clock.setSystemTime('2026-12-30T10:00:00Z');
  await fillDevice(page, [guided('Ana'), lastWeek('ana', [step('counting', 10)])]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await answer(page, 0, 1);
  await page.clock.setSystemTime('2026-12-29T10:05:00Z');
  await answer(page, 1, 2);
  await page.reload();
  await startStep(page);
  await answer(page, 0, 1);
  await endEarly(page);
  const times = (await csvOf(page, 'ana')).map(({ time }) => Date.parse(time!));
  expect(times).toHaveLength(3);
  expect([Date.parse('2026-12-30T10:00:00Z'), ...times]).toEqual([Date.parse('2026-12-30T10:00:00Z'), ...times].sort());
});
