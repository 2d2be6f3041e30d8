import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { holdWorker } from './support/holdWorker';
import { enterPin, keepCode, lockForm, PIN, typePassphrase } from './support/lock';
import { button, chooseFile, CLIENT_NAME, CLIENT_PAGE, download, restoreAndLock } from './support/records';
import { startStep, strip } from './support/session';
import { expect, test } from './support/test';

const RESULTS = new URL(readFileSync('tests/fixtures/results-link-v1.txt', 'utf8')).hash;

async function expectLocked(page: Page, asks = 'Enter the PIN'): Promise<void> {
  await expect(page.getByRole('heading', { name: asks })).toBeVisible();
  expect(await page.content()).not.toContain(CLIENT_NAME);
}

const PASSPHRASE_ASKED = 'Open your caseload';
const expectOpen = (page: Page) => expect(page.getByRole('heading', { name: CLIENT_NAME })).toBeVisible();

test('no address, Back button, reload or new tab gets past the lock', async ({ page, context }) => {
  await restoreAndLock(page);
  await page.goto('#/');
  for (const address of [
    ...['', '/', '/data', '/reports', '/plans', '/group', '/summary/session-1'].map((path) => `#/therapist${path}`),
    ...['/sessions', '/report', '/home', '/start', '/goal/goal-1'].map((path) => CLIENT_PAGE + path),
    '#/THERAPIST?size=large',
    '#/practice/handout/0123456789abcdef0123',
    RESULTS,
    CLIENT_PAGE,
  ]) {
    await page.goto(address);
    await expectLocked(page);
  }

  await enterPin(page, '1357');
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await page.keyboard.type(PIN);
  await expect(page.getByRole('heading', { name: CLIENT_NAME })).toBeVisible();

  const tab = await context.newPage();
  await tab.goto(CLIENT_PAGE);
  await expectLocked(tab, PASSPHRASE_ASKED);
  await tab.close();

  await page.goto('#/');
  await page.goBack();
  await expectLocked(page);
  await enterPin(page);
  await expectOpen(page);
  await page.reload();
  await expectLocked(page, PASSPHRASE_ASKED);
  await typePassphrase(page);
  await expectOpen(page);
});

test('it locks after five idle minutes, and not while in use', async ({ page }) => {
  await page.clock.install();
  await restoreAndLock(page);
  await page.goto(CLIENT_PAGE);
  for (let touches = 0; touches < 3; touches++) {
    await page.getByRole('heading', { name: CLIENT_NAME }).click();
    await page.clock.fastForward('04:00');
  }
  await page.clock.fastForward('01:10');
  await expectLocked(page);
});

test('a client, a goal or a group that is being made is hidden by the lock, and is there again after the PIN', async ({
  page,
}) => {
  await page.clock.install();
  await restoreAndLock(page);
  await page.goto(CLIENT_PAGE);
  const wording = page.locator('textarea');
  await button(page, 'Add goal').click();
  await button(page, 'I do').click();
  await button(page, 'Trials').click();
  await wording.fill('Finds the six');
  await page.clock.fastForward('05:10');
  await expectLocked(page);
  expect(await page.content()).not.toContain('Finds the six');
  await enterPin(page, PIN);
  await expect(wording).toHaveValue('Finds the six');

  await button(page, 'Save goal').click();
  await expect(page).toHaveURL(new RegExp(`${CLIENT_PAGE}$`));
  await expect(page.getByText('Finds the six')).toBeVisible();
  await button(page, 'Add goal').click();
  await button(page, 'I do').click();
  await expect(wording).toHaveValue('');

  await page.goto('#/therapist/group');
  const seat = page.getByRole('button', { name: CLIENT_NAME });
  await seat.click();
  await page.clock.fastForward('05:10');
  await expectLocked(page);
  await enterPin(page, PIN);
  await expect(seat).toHaveAttribute('aria-pressed', 'true');

  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  await page.getByLabel('Name or alias').fill('Half typ');
  await page.clock.fastForward('05:10');
  await expectLocked(page);
  await enterPin(page, PIN);
  await expect(page.getByLabel('Name or alias')).toHaveValue('Half typ');
});

test('a session starts in three taps and a PIN, and five wrong PINs hold it until the passphrase is given', async ({
  page,
}) => {
  await restoreAndLock(page);
  await page.goto('#/');
  await button(page, 'For therapists').click();
  await enterPin(page);
  await button(page, 'Start').click();
  await startStep(page);
  await expect(page.locator('[data-prompt]')).toBeVisible();

  await strip(page, 'menu').click();
  await button(page, 'Leave the session').click();
  await page.keyboard.type('1111222233334444');
  await expect(page.getByText('One try left.')).toBeVisible();
  await page.keyboard.type(`5555${PIN}`);
  await expectLocked(page, PASSPHRASE_ASKED);
  await expect(page.getByText('The PIN was wrong 5 times')).toBeVisible();
  await typePassphrase(page);
  await expect(page.locator('[data-schedule]')).toBeVisible();
  await page.goto('#/therapist');
  await expectLocked(page);
});

test('going home while the passphrase is checked leaves the screens locked, however soon Back comes', async ({
  page,
}) => {
  await restoreAndLock(page);
  await page.goto(CLIENT_PAGE);
  for (const backComesFirst of [true, false]) {
    await page.reload();
    const release = await holdWorker(page);
    const ended = page.waitForEvent('worker').then((started) => started.waitForEvent('close'));
    await typePassphrase(page);
    await page.goto('#/');
    if (backComesFirst) await page.goBack();
    release();
    await ended;
    if (!backComesFirst) await page.goBack();

    // Nothing marks the moment at which the screens would have opened.
    await page.waitForTimeout(1000);
    await expectLocked(page, PASSPHRASE_ASKED);
  }
  await typePassphrase(page);
  await expectOpen(page);
});

test('leaving locks, even if the page is back before it hears of the change', async ({ page }) => {
  await restoreAndLock(page);
  await page.goto(CLIENT_PAGE);
  await expect(page.getByRole('heading', { name: CLIENT_NAME })).toBeVisible();
  await page.evaluate((address) => {
    location.hash = '#/';
    location.hash = address;
  }, CLIENT_PAGE);
  await expectLocked(page);
});

test('Lock locks every tab', async ({ page, context }) => {
  await restoreAndLock(page);
  await page.goto(CLIENT_PAGE);
  const tab = await context.newPage();
  await tab.goto('#/therapist');
  await typePassphrase(tab);
  await button(tab, 'Lock').click();
  await expectLocked(page);
});

test('a secret that was typed and then left opens nothing for the next person', async ({ page }) => {
  await page.clock.install();
  const code = await restoreAndLock(page);
  const { text } = await download(page, 'Save a backup');
  await page.reload();
  await button(page, 'Use the recovery code').click();
  await lockForm(page).getByRole('textbox').fill(code);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Keep my old passphrase')).toBeVisible();
  await page.clock.fastForward('05:10');
  await expect(button(page, 'Keep my old passphrase')).toBeHidden();

  await button(page, 'Use the recovery code').click();
  await button(page, 'I have neither').click();
  await button(page, 'Start afresh').click();
  await expect(page.getByText('A locked caseload was set aside')).toBeVisible();
  await chooseFile(page, text);
  await typePassphrase(page);
  await expect(page.getByText(CLIENT_NAME)).toBeVisible();
  await page.clock.fastForward('05:10');
  await expect(page.getByText('The restore was stopped.')).toBeVisible();
  expect(await page.content()).not.toContain(CLIENT_NAME);
});

test('a new recovery code is the same after the screens have locked, and then replaces the old one', async ({
  page,
}) => {
  await page.clock.install();
  await restoreAndLock(page);
  await button(page, 'New recovery code').click();
  await typePassphrase(page);
  const shown = await page.locator('[data-recovery]').textContent();
  await page.clock.fastForward('05:10');
  await expectLocked(page);
  await enterPin(page);
  await typePassphrase(page);
  expect(await keepCode(page)).toBe(shown);
  await expect(page.getByText('The new code is in use.')).toBeVisible();
  await page.goto(CLIENT_PAGE);
  await page.reload();
  await typePassphrase(page, shown!);
  await button(page, 'Keep my old passphrase').click();
  await expectOpen(page);
});
