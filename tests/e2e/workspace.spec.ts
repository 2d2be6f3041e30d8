import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { auditStrictly } from './support/axe';
import { makeLock } from './support/lock';
import { setSamplesDay } from './support/screens';
import { expect, test } from './support/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Draft note' });

async function loadSamples(page: Page) {
  await setSamplesDay(page);
  await page.goto('#/therapist');
  await button(page, 'Load sample clients').click();
  await expect(button(page, /^Client A/)).toBeVisible();
}

test('the note is copied in one tap, follows a correction, and keeps an edit', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await loadSamples(page);
  await button(page, /^Client A/).click();
  await expect(noteBox(page)).toHaveValue(/I Spy, level 4/);
  await auditStrictly(page);
  const drafted = await noteBox(page).inputValue();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(drafted);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/Client A,.*,i-spy,4,independent,/);

  await button(page, 'Last session’s summary').click();
  await button(page, 'Review items').click();
  await page
    .getByRole('row', { name: /Independent.*I Spy/ })
    .first()
    .getByRole('button')
    .click();
  await page.getByLabel('Physical cues').fill('one');
  await expect(button(page, 'Save')).toBeDisabled();
  await page.getByLabel('Physical cues').fill('1');
  await button(page, 'Save').click();
  const [, independent, scored] = drafted.match(/I Spy, level 4.*?(\d+) of (\d+) independent/)!;
  await expect(noteBox(page)).toHaveValue(
    new RegExp(`${Number(independent) - 1} of ${scored} independent.*1 physical cue`),
  );
  await button(page, 'moderate').click();
  await expect(noteBox(page)).toHaveValue(/Level of assistance: moderate/);
  await auditStrictly(page);

  await noteBox(page).fill('In my own words.');
  await button(page, 'Client’s page').click();
  await expect(button(page, 'Edit goal')).toBeVisible();
  await expect(noteBox(page)).toHaveValue('In my own words.');
  await page.reload();
  await expect(noteBox(page)).toHaveValue('In my own words.');
});

test('every client’s report prints on sheets of its own, with the rating and comment', async ({ page }) => {
  await loadSamples(page);
  await button(page, 'Progress reports').click();
  await expect(button(page, 'Print')).toBeEnabled();
  await expect(page.getByRole('article')).toHaveCount(6);
  const first = page.getByRole('article', { name: 'Client A' });
  await first.getByRole('button', { name: 'Some progress' }).click();
  await first.getByLabel('Comment').fill('Scans further left.');
  await expect(first.getByText(/Rating and comment as of/)).toBeVisible();

  await page.getByLabel('Your name').fill('Therapist T');
  await page.getByLabel('Credentials').fill('OTR/L');

  await page.emulateMedia({ media: 'print' });
  await expect(first.getByText('Therapist T, OTR/L')).toBeVisible();
  await expect(first).toContainText(/ID S-0417 · South School · Grade 2.*\d+ given, \d+ due.*1 absence.*made up on/);
  await expect(first.getByText('Therapist’s rating: Some progress')).toBeVisible();
  await expect(first.getByRole('paragraph').filter({ hasText: 'Scans further left.' })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  const sheets = async () =>
    (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)!.length;
  expect(await sheets()).toBeGreaterThanOrEqual(6);

  await page.emulateMedia({ media: null });
  await page.getByLabel('School or tag').selectOption('South School');
  await button(page, 'Choose clients').click();
  await page.getByRole('checkbox', { name: 'Client A' }).click();
  await expect(page.getByText(/^Left out: 1 that you unticked/)).toBeVisible();
  await expect(page.getByRole('article')).toHaveAccessibleName('Client D');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  expect(new Set((await readFile(await download.path(), 'utf8')).match(/^Client \w/gm))).toEqual(new Set(['Client D']));
  // A pupil with two goals has one sheet.
  expect(await sheets()).toBe(1);
});

test('a skill’s card leads to its full chart, and to a goal that its sessions score', async ({ page }) => {
  await loadSamples(page);
  await button(page, /^Client A/).click();
  const card = page.getByRole('region', { name: 'Skills' }).getByRole('listitem').filter({ hasText: 'Visual closure' });
  await expect(card).toContainText('Level 5 of 10');
  await card.getByRole('button', { name: 'Set a goal' }).click();
  await page.getByLabel('Measure').selectOption({ label: 'Most hidden at 80% right' });
  await button(page, 'Save goal').click();
  const goal = page.getByRole('region', { name: 'Goal: Visual closure' });
  await expect(goal).toContainText('(visual closure, level 5 or above) with 80% accuracy when 50% or more is hidden');
  await expect(goal).toContainText(/Baseline.*none reached.*Latest.*50% hidden/);
  await expect(card).toContainText('Not yet: met in 1 of the last 2 sessions');

  await card.getByRole('button', { name: 'Full chart' }).click();
  const chart = page.getByRole('region', { name: 'Visual closure', exact: true });
  await expect(chart.getByRole('img')).toHaveAccessibleName(/level 2, 70%.*level 5, 80%$/);
  await auditStrictly(page);
});

test('on a phone, a client with an awkward name is added, given a goal, archived and deleted', async ({ page }) => {
  const name = '<b>Ñandú</b>مرحباWWWWWWWWWWWWWWWWWWWWWWW';
  const expectToFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  await makeLock(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Type a name or an alias.')).toBeVisible();
  await page.getByLabel('Name or alias').fill(name);
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  await button(page, 'Add goal').click();
  await button(page, 'An activity in the app').click();
  await page.getByLabel('Skill or activity').selectOption({ label: 'I Spy' });
  await page.getByLabel('At least (%)').fill('');
  await expect(page.getByText('Type a number.')).toBeVisible();
  await expect(button(page, 'Save goal')).toBeDisabled();
  await page.getByLabel('At least (%)').fill(' 72,5% ');
  await expectToFit();
  await button(page, 'Save goal').click();
  await expect(page.getByRole('region', { name: 'Goal: I Spy' })).toContainText(
    `${name} will complete I Spy with 72.5% accuracy`,
  );
  await expectToFit();

  await button(page, 'Settings').click();
  await button(page, /^Low vision/).click();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'standard');
  await button(page, 'Archive').click();
  await button(page, 'Clients').click();
  await expect(page.getByText('No clients to show.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Show archived (1)' }).click();
  await expectToFit();
  await button(page, /Ñandú/).click();
  await button(page, 'Settings').click();
  await expect(button(page, /^Low vision/)).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Delete client').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete client' }).click();
  await expect(button(page, 'Load sample clients')).toBeVisible();
});

test('if the therapist’s words cannot be loaded, the screen says so and leads home', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByRole('heading', { name: 'Chicken Yard' })).toBeVisible();
  await page.route('**/assets/en-*.js', (route) => route.abort());
  await page.goto('#/therapist');
  await expect(page.getByText('Something went wrong on this screen.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Home' })).toBeVisible();
});
