import type { Page } from '@playwright/test';
import { findActivity } from '../../src/activities/catalog';
import { finishErrorless, followRun } from './support/activity';
import { lockQuestion } from './support/lock';
import { button } from './support/records';
import { client, csvOf, fillDevice, noteBox, sample, startStep, strip } from './support/session';
import { expect, test } from './support/test';

const ANA = '#/therapist/client/ana';

async function openLevel(page: Page, skill: string, level: number) {
  await page.getByRole('button', { name: new RegExp(`^${skill}`) }).click();
  await page.getByRole('button', { name: new RegExp(`^${level} `) }).click();
}

async function toSummary(page: Page) {
  await page.locator('[data-finished]').getByRole('button', { name: 'Next' }).click();
  await page.locator('[data-schedule] [data-unscanned] [data-target]').last().press('Enter');
  await expect(noteBox(page)).toBeVisible();
}

test('a level is picked by its skill and picture, played, and found under that skill', async ({ page }) => {
  await fillDevice(page, [sample('Ana', { settings: { errorless: 'on', motion: 'none' } })]);
  await page.goto(`${ANA}/skills`);
  await openLevel(page, 'Visual closure', 3);
  await button(page, 'Start').click();
  await startStep(page);
  await expect(strip(page, 'dials')).toContainText('Level 3');
  await finishErrorless(page);
  await toSummary(page);
  await expect(noteBox(page)).toHaveValue(/Visual closure.*level 3/);

  const rows = await csvOf(page, 'ana');
  expect(new Set(rows.map(({ activity, ladder, level }) => [activity, ladder, level].join()))).toEqual(
    new Set(['matching-cards,visual-closure,3']),
  );
  await expect(page.getByRole('region', { name: 'Skills' })).toContainText('Visual closure');
});

test('a level prints with its key, and goes home for the client who is chosen', async ({ page }) => {
  await fillDevice(page, [client('Ana')]);
  await page.goto('#/therapist/skills');
  await openLevel(page, 'Figure-ground', 6);
  await button(page, 'Print a worksheet').click();
  await expect(page).toHaveURL(/#\/print\/i-spy\?ladder=figure-ground&level=6/);
  await expect(page.locator('[data-answer]').first()).toBeAttached();

  // From here nothing answers the lock, so a PIN on the way back would fail the test.
  await page.removeLocatorHandler(lockQuestion(page));
  await button(page, 'Back').click();
  await page.getByRole('button', { name: /^6 / }).click();
  await page.getByLabel('For', { exact: false }).selectOption({ label: 'Ana' });
  await button(page, 'Send home').click();
  await page.goto(await page.getByLabel('The family’s link').inputValue());
  await page.getByRole('button', { name: /Figure-ground/ }).click();
  await expect(page.locator('[data-board] [data-choice]').first()).toBeVisible();
});

test('Finding a level climbs, counts nowhere, and becomes the client’s starting level', async ({ page }) => {
  await fillDevice(page, [sample('Ana', { settings: { motion: 'none' } })]);
  await page.goto(`${ANA}/start?activity=i-spy&level=find&seed=7`);
  await startStep(page);
  await expect(strip(page, 'harder')).toBeDisabled();
  const run = await followRun(page, { activity: findActivity('i-spy'), level: 1, seed: 7, finding: true, items: 12 });
  await page.addLocatorHandler(button(page, 'Ready'), (ready) => ready.click());
  await run.finish();
  await expect(page.locator('[data-finished]')).toContainText('A good place to start: level 10');
  await toSummary(page);
  await expect(noteBox(page)).toHaveValue(/finding a starting level/);

  const rows = await csvOf(page, 'ana');
  expect(rows.map(({ outcome }) => outcome)).toEqual(Array(12).fill('not counted'));
  await button(page, 'Start session').click();
  await startStep(page);
  await expect(strip(page, 'dials')).toContainText('Level 10');
});
