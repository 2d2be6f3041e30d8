import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { installDump, type Dump } from '../storage/version1Database';
import { auditStrictly } from './support/axe';
import { deafen } from './support/deaf';
import { makeLock } from './support/lock';
import { button, CLIENT_PAGE, restore } from './support/records';
import { client, fillDevice, noteBox, storedRows } from './support/session';
import { expect, test } from './support/test';

const SUMMARY = '#/therapist/summary/session-1';
const DUMP = JSON.parse(readFileSync('tests/fixtures/database-v1.json', 'utf8')) as Dump;

/** Opens an address here and in a second tab. A `deaf` tab hears nothing from the others, like one that was frozen. */
async function twoTabs(page: Page, address: string, { deaf = false } = {}): Promise<Page> {
  const older = await page.context().newPage();
  if (deaf) await deafen(older);
  await older.goto(address);
  // The lock comes first, and its field would pass for the screen's own.
  await expect(older.getByRole('textbox').and(older.locator(':not([data-lock] *)')).first()).toBeVisible();
  await page.goto(address);
  return older;
}

const expectStored = (page: Page, table: string, text: string) =>
  expect.poll(async () => JSON.stringify(await storedRows(page, table))).toContain(text);

async function typeAtEnd(page: Page, text: string) {
  await noteBox(page).press('ControlOrMeta+End');
  await noteBox(page).pressSequentially(text);
}

test('two tabs follow each other’s note, key by key', async ({ page }) => {
  await restore(page);
  const older = await twoTabs(page, SUMMARY);
  await noteBox(page).fill('');
  await typeAtEnd(page, 'Tired today, and slow to start');
  await expect(noteBox(older)).toHaveValue('Tired today, and slow to start');
  await typeAtEnd(older, '.');
  await expect(noteBox(page)).toHaveValue('Tired today, and slow to start.');
  await noteBox(page).press('Backspace');
  await expect(noteBox(older)).toHaveValue('Tired today, and slow to start');
  await expect(page.getByText('Another version')).toBeHidden();
});

test('one key in a tab that missed a note keeps both, until someone picks', async ({ page }) => {
  await restore(page);
  const older = await twoTabs(page, SUMMARY, { deaf: true });
  const start = await noteBox(older).inputValue();
  await noteBox(page).fill('The newer work.');
  await expectStored(page, 'sessions', 'The newer work.');
  await typeAtEnd(older, '!');
  await expect(older.getByRole('blockquote')).toHaveText('The newer work.');
  await auditStrictly(older);
  await button(older, 'Keep both').click();
  await expect(older.getByText('Another version')).toBeHidden();
  await page.reload();
  await expect(noteBox(page)).toHaveValue(`${start}!\n\nThe newer work.`);
});

test('a goal saved in an older tab keeps what the newer one changed', async ({ page }) => {
  await restore(page);
  const address = `${CLIENT_PAGE}/goal/goal-1`;
  const older = await twoTabs(page, address, { deaf: true });
  // An edit starts from the wording at its first key, so no later read can make this one follow the other.
  await older.locator('textarea').fill('Older wording');
  await page.getByLabel('At least (%)').fill('65');
  await page.locator('textarea').fill('Newer wording');
  await button(page, 'Save goal').click();
  await button(page, 'The activity scores it').click();
  await expectStored(page, 'goals', 'Newer wording');
  await button(older, 'Save goal').click();
  await button(older, 'The activity scores it').click();
  await expect(button(older, 'Edit goal')).toBeVisible();

  await older.goto(address);
  await expect(older.getByLabel('At least (%)')).toHaveValue('65');
  await expect(older.locator('textarea')).toHaveValue('Older wording');
  await button(older, 'Keep only this version').click();
  await expect(older.locator('textarea')).toHaveValue('Newer wording');
  await expect(older.getByText('Another version')).toBeHidden();
});

test('a step added in one tab survives a rename in an older one', async ({ page }) => {
  await restore(page);
  const older = await twoTabs(page, `${CLIENT_PAGE}/plan/fresh`, { deaf: true });
  await page.getByRole('button', { name: 'Stacking' }).click();
  await expectStored(page, 'plans', 'stacking');
  await older.getByRole('textbox').pressSequentially('Fridays');
  await expect(older.getByRole('heading', { level: 1 })).toHaveText('Fridays');
  await expect(older.getByRole('button', { name: /Remove.*Stacking/ })).toBeVisible();
});

test('a rename to another client’s name is refused, and limits are stated', async ({ page }) => {
  await fillDevice(page, [client('Ana'), client('Ben')]);
  await page.goto('#/therapist/client/ben/settings');
  const name = page.getByLabel('Name or alias');
  await name.selectText();
  await name.pressSequentially(' aNA');
  await expect(name).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ben');
  await name.fill('B'.repeat(81));
  await expect(page.getByText('A name can have up to 80 characters.')).toBeVisible();
  await name.fill('Ana B');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ana B');

  await page.locator('textarea').fill('x'.repeat(20_001));
  await expect(page.getByText('can have up to 20,000 characters')).toBeVisible();
  await expect(page.locator('textarea')).toHaveValue('');
});

test('the device’s settings reach another open tab', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/');
  await expect(other.locator('html')).toHaveAttribute('data-size', 'standard');
  await page.goto('#/settings');
  await page.getByRole('button', { name: /^Low vision/ }).click();
  await expect(other.locator('html')).not.toHaveAttribute('data-size', 'standard');
});

test('a tab that holds version 1’s database open gives an error and no endless wait, and then it upgrades', async ({
  page,
  context,
}) => {
  const older = await context.newPage();
  await older.goto('#/');
  const connection = await older.evaluateHandle(installDump, DUMP);
  await page.goto('#/therapist/summary/ended');
  await expect(page.getByText('close any other tabs')).toBeVisible({ timeout: 60_000 });
  await connection.evaluate((database) => database.close());
  await button(page, 'Try again').click();
  await makeLock(page);
  await expect(noteBox(page)).toHaveValue('Tired today.');
});
