import type { Browser, Page } from '@playwright/test';
import { tamper, wholeDevice } from './support/device';
import { awayFromHub, becomeIpad } from './support/files';
import { enterPin, goOn, keepCode, lockForm, makeLock, PASSPHRASE, PIN, typePassphrase } from './support/lock';
import { button, chooseFile, CLIENT_NAME, download, restoreAndLock, topmostButton } from './support/records';
import { client } from './support/session';
import { expect, makeRepeatable, test } from './support/test';

const OTHER_CODE = `${'abandon '.repeat(11)}about`;
const expectClient = (page: Page) => expect(page.getByText(CLIENT_NAME)).toBeVisible();

async function restart(page: Page): Promise<void> {
  await page.goto('#/therapist');
  await page.reload();
  await expect(lockForm(page)).toBeVisible();
}

async function typeCode(page: Page, code: string): Promise<void> {
  await lockForm(page).getByLabel('Recovery code').fill(code);
  await goOn(page);
}

test('the lock takes no short or mistyped passphrase and no code that was not copied, and Cancel leaves none', async ({
  page,
}) => {
  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  await typePassphrase(page, 'hens');
  await expect(page.getByText('at least 10 characters')).toBeVisible();
  await page.getByLabel('Passphrase (').fill(PASSPHRASE);
  await page.keyboard.press('Enter');
  await expect(page.getByText('not the same')).toBeVisible();
  await typePassphrase(page);
  await lockForm(page).getByLabel('last three words').fill('one two three');
  await goOn(page);
  await expect(page.getByText('not words 10, 11 and 12')).toBeVisible();

  const code = (await page.locator('[data-recovery]').textContent())!;
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body > article ol')).toHaveText(code, { useInnerText: true });
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await keepCode(page);
  await expect(page.getByText('Choose four digits')).toBeVisible();
  await button(page, 'Cancel').click();
  await page.reload();
  await expect(button(page, 'Load sample clients')).toBeVisible();
});

test('the recovery code opens the caseload and replaces a forgotten passphrase, and wrong ones change nothing', async ({
  page,
}) => {
  const code = await restoreAndLock(page);
  await restart(page);
  const before = await wholeDevice(page);
  await typePassphrase(page, 'eight hens in the yard');
  await expect(page.getByText('That is not the passphrase.')).toBeVisible();
  await button(page, 'Use the recovery code').click();
  await typeCode(page, code.replace(/ \w+$/, ''));
  await expect(page.getByText('That is not a recovery code.')).toBeVisible();
  await typeCode(page, OTHER_CODE);
  await expect(page.getByText('That is not the recovery code')).toBeVisible();
  expect(await wholeDevice(page)).toBe(before);

  await typeCode(page, code.toUpperCase());
  await typePassphrase(page, 'eight hens in the yard');
  await expectClient(page);
  await restart(page);
  await typePassphrase(page, 'eight hens in the yard');
  await expectClient(page);
});

test.describe('at a named address', () => {
  test.use({ baseURL: ({ baseURL }, give) => give(baseURL!.replace('127.0.0.1', 'localhost')) });

  test('a passkey opens the caseload, and without it the passphrase still does', async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('WebAuthn.enable');
    const { authenticatorId } = await browser.send('WebAuthn.addVirtualAuthenticator', {
      options: {
        protocol: 'ctap2',
        ctap2Version: 'ctap2_1',
        transport: 'internal',
        hasResidentKey: true,
        hasUserVerification: true,
        isUserVerified: true,
        hasPrf: true,
      },
    });
    await restoreAndLock(page);
    await button(page, 'Add a passkey').click();
    await typePassphrase(page);
    await topmostButton(page, 'Add a passkey').click();
    await expect(page.getByText('The passkey now opens')).toBeVisible();
    await restart(page);
    await button(page, 'Use the passkey').click();
    await expectClient(page);

    await browser.send('WebAuthn.clearCredentials', { authenticatorId });
    await restart(page);
    await button(page, 'Use the passkey').click();
    await expect(page.getByText('The passkey did not open it.')).toBeVisible();
    await typePassphrase(page);
    await expectClient(page);
  });
});

async function onNewDevice(browser: Browser, baseURL: string | undefined, backup: string): Promise<Page> {
  const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  await makeRepeatable(context);
  const page = await context.newPage();
  await page.goto('#/therapist');
  await button(page, 'I have a backup').click();
  await chooseFile(page, backup);
  return page;
}

test('on a new device a backup opens by the passphrase or the code, and the same sheet goes on working', async ({
  page,
  browser,
  baseURL,
}) => {
  const code = await restoreAndLock(page);
  const { text } = await download(page, 'Save a backup');

  const first = await onNewDevice(browser, baseURL, text);
  await typePassphrase(first, 'eight hens in the yard');
  await expect(first.getByText('That is not the passphrase.')).toBeVisible();
  await typePassphrase(first);
  await button(first, 'Restore').click();
  await enterPin(first, PIN + PIN);
  await expect(first.getByText('Restored.')).toBeVisible();
  await restart(first);
  await button(first, 'Use the recovery code').click();
  await typeCode(first, code);
  await button(first, 'Keep my old passphrase').click();
  await expectClient(first);
  await first.context().close();

  const second = await onNewDevice(browser, baseURL, text);
  await button(second, 'Use the recovery code').click();
  await typeCode(second, code);
  await button(second, 'Restore').click();
  await typePassphrase(second, 'nine hens in the yard');
  await button(second, 'Go without a PIN').click();
  await expect(second.getByText('Restored.')).toBeVisible();
  await second.goto('#/');
  await second.goto('#/therapist');
  await typePassphrase(second, 'nine hens in the yard');
  await expectClient(second);
  await second.context().close();
});

for (const how of ['byte', 'swap'] as const) {
  test(`a record changed by a ${how} is refused, and a backup mends it`, async ({ page }) => {
    // A hub would send the record again by itself.
    await awayFromHub(page);
    const records = [client('Ana'), client('Ben')];
    const head = { format: 'chicken-yard-backup', version: 1, madeAt: '2026-03-01T10:30:00.000-08:00', count: 2 };
    await restoreAndLock(page, JSON.stringify({ ...head, records }));
    const { text } = await download(page, 'Save a backup');
    await restart(page);
    await tamper(page, how);
    const before = await wholeDevice(page);
    await typePassphrase(page);
    await expect(page.getByText('A record is damaged')).toBeVisible();
    expect(await wholeDevice(page)).toBe(before);

    await button(page, 'Set damaged records aside').click();
    await chooseFile(page, text);
    await button(page, 'Restore').click();
    await expect(page.getByText('Records added: 1.')).toBeVisible();
  });
}

test('starting afresh at the lock screen destroys nothing, and locks an open tab', async ({ page, context }) => {
  await restoreAndLock(page);
  await page.goto('#/therapist');
  await expectClient(page);
  const child = await context.newPage();
  await child.goto('#/therapist');
  await button(child, 'Use the recovery code').click();
  await button(child, 'I have neither').click();
  await button(child, 'Start afresh').click();
  await expect(page.getByText('A locked caseload was set aside')).toBeVisible();
  expect(await page.content()).not.toContain(CLIENT_NAME);
  await child.goto('#/therapist/data');
  await button(child, 'Erase all records').click();
  await child.getByLabel('Type ERASE').fill('ERASE');
  await button(child, 'Erase for good').click();
  await expect(child.getByText('All records were erased.')).toBeVisible();

  await button(page, 'Open that caseload').click();
  await typePassphrase(page);
  await expectClient(page);
  await expect(child.getByRole('heading', { name: 'Open your caseload' })).toBeVisible();
});

test('a Safari tab leads to installing in place of a real caseload, and the installed app makes the lock', async ({
  page,
}) => {
  await becomeIpad(page, 'tab');
  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  await expect(page.getByRole('heading', { name: 'Install the app first' })).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await button(page, 'Close').click();
  await button(page, 'Load sample clients').click();
  await expect(page.getByText('Client A', { exact: true })).toBeVisible();

  await becomeIpad(page, 'app');
  await button(page, 'Add client').click();
  await makeLock(page);
  await expect(page.getByLabel('Name or alias')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Client A', { exact: true })).toBeVisible();
});
