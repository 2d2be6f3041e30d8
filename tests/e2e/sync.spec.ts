import type { Browser, Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHub } from '../../scripts/hub/process';
import { audit } from './support/axe';
import { enterPin, goOn, lockForm, PIN, typePassphrase } from './support/lock';
import { makeQuickLock } from './support/quickLock';
import { button, topmostButton } from './support/records';
import { expect, makeRepeatable, test } from './support/test';

const [NAME, NOTE] = ['Zebulon Quixote', 'Prefers xylophones'];

const expectSynced = (page: Page) => expect(page.locator('[data-sync]')).toHaveText('Synced');
const devices = (page: Page) => page.getByRole('region', { name: 'Devices' }).getByRole('listitem');

async function newDevice(browser: Browser, baseURL: string): Promise<Page> {
  const context = await browser.newContext({ baseURL });
  await makeRepeatable(context);
  return context.newPage();
}

async function nameClient(page: Page, name: string): Promise<void> {
  await page.getByLabel('Name or alias').fill(name);
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
}

/** Gives the recovery code. */
async function firstClient(page: Page, name: string): Promise<string> {
  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  const code = await makeQuickLock(page);
  await nameClient(page, name);
  await expectSynced(page);
  return code;
}

async function typeCode(page: Page, code: string): Promise<void> {
  await button(page, 'I have a recovery code').click();
  await lockForm(page).getByRole('textbox').fill(code);
  await goOn(page);
}

async function offerLink(page: Page): Promise<string> {
  await page.goto('#/therapist/sync');
  await button(page, 'Add a device').click();
  await typePassphrase(page);
  return (await page.locator('[data-invite]').textContent())!;
}

test('after the browser is cleared, the recovery code brings everything back, even past a lock made by mistake', async ({
  page,
  context,
  baseURL,
}) => {
  const code = await firstClient(page, NAME);
  await page.goto('about:blank');
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(baseURL!).origin, storageTypes: 'all' });

  await page.goto('#/therapist');
  await expect(button(page, 'I have a recovery code')).toBeInViewport();
  await firstClient(page, 'By mistake');
  await page.locator('[data-sync]').click();
  await typeCode(page, `${'abandon '.repeat(11)}about`);
  await expect(page.getByText('This hub has no caseload for that code.')).toBeVisible();
  await audit(page, 'the recovery form');
  await lockForm(page).getByRole('textbox').fill(code.toUpperCase());
  await goOn(page);
  await button(page, 'Set it aside').click();
  await typePassphrase(page, 'nine hens in the yard');
  await enterPin(page, PIN + PIN);
  await expect(page.getByText('Your caseload is here, with one client.')).toBeVisible();
  await audit(page, 'the arrival');

  await expect(page.getByText('the old entry of this same browser')).toBeVisible();
  await page.getByRole('button', { name: /^Remove / }).click();
  await topmostButton(page, 'Remove').click();
  await button(page, 'Go to the caseload').click();
  await expect(page.getByText(NAME)).toBeVisible();
  await expect(page.getByText('A locked caseload was set aside')).toBeVisible();
  await expectSynced(page);
  await page.locator('[data-sync]').click();
  await expect(devices(page)).toHaveCount(1);
});

test('a second device joins by a link that works once, shares edits and deletions, and is removed, and the hub reads nothing', async ({
  browser,
}, testInfo) => {
  const data = testInfo.outputPath('hub');
  const hub = await startHub({ args: ['--data', data] });
  const [tablet, laptop] = [await newDevice(browser, hub.url), await newDevice(browser, hub.url)];
  const traffic: string[] = [];
  for (const page of [tablet, laptop]) {
    page.on('request', (request) => traffic.push(request.url(), request.postData() ?? ''));
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => traffic.push(String(payload)));
      socket.on('framereceived', ({ payload }) => traffic.push(String(payload)));
    });
  }
  try {
    const code = await firstClient(tablet, NAME);
    const settings = `${new URL(tablet.url()).hash}/settings`;
    const link = await offerLink(tablet);
    await audit(tablet, 'the link');
    await laptop.goto(link);
    await expect(tablet.locator('[data-check]')).toHaveText((await laptop.locator('[data-check]').textContent())!);
    expect(laptop.url()).toBe(`${hub.url}#/therapist/join`);
    await audit(laptop, 'the knock');
    await tablet.locator('[data-admit]').click();
    await enterPin(laptop, '13571357');
    await button(laptop, 'Go to the caseload').click();
    await expect(devices(tablet)).toHaveCount(2);
    await audit(tablet, 'the devices');

    await laptop.goto('#/therapist/join');
    await laptop.getByLabel('Link from the other device').fill(`${link.slice(0, 50)}\n ${link.slice(50)}`);
    await goOn(laptop);
    await expect(laptop.getByText('This link has been used')).toBeVisible();

    // The same passphrase opens the new device.
    await laptop.goto(settings);
    await laptop.reload();
    await typePassphrase(laptop);
    await tablet.goto(settings);
    await tablet.locator('textarea').fill(NOTE);
    await expect(laptop.locator('textarea')).toHaveValue(NOTE);
    await laptop.locator('textarea').fill(`${NOTE} and drums`);
    await expect(tablet.locator('textarea')).toHaveValue(`${NOTE} and drums`);

    const stored = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1'));
    expect(traffic.filter((text) => text.includes('"push"')).length).toBeGreaterThan(2);
    const seen = [...traffic, ...stored, hub.output()].join('\n');
    const decoded = (seen.match(/[\w+/-]{24,}/g) ?? []).map((text) => Buffer.from(text, 'base64').toString('latin1'));
    for (const marker of ['Zebulon', 'xylophones', code, link.slice(-64)]) {
      expect(
        [seen, ...decoded].some((text) => text.includes(marker)),
        marker,
      ).toBe(false);
    }

    await button(tablet, 'Delete client').click();
    await expect(tablet.getByText('They also go from the hub')).toBeVisible();
    await topmostButton(tablet, 'Delete client').click();
    await expect(laptop.getByText(NAME)).toHaveCount(0);

    await tablet.locator('[data-sync]').click();
    await tablet.getByRole('button', { name: /^Remove / }).click();
    await topmostButton(tablet, 'Remove').click();
    await expect(laptop.locator('[data-sync]')).toHaveText('No longer synced');
    await expect(devices(tablet)).toHaveCount(1);
  } finally {
    await Promise.all([tablet.context().close(), laptop.context().close(), hub.stop()]);
  }
});

test('away from the hub’s machine, an invitation lasts through making the lock, and erasing can empty the hub', async ({
  browser,
}, testInfo) => {
  const data = ['--data', testInfo.outputPath('hub')];
  const hub = await startHub({ args: [...data, '--public-url', 'https://yard.example/'] });
  const page = await newDevice(browser, hub.url);
  try {
    const printed = String(execFileSync(process.execPath, ['dist-command/chicken-yard.js', 'invite', ...data]));
    await page.goto(/#\/therapist\/sync\?invitation=\w+/.exec(printed)![0]);
    await button(page, 'Sync this caseload').hover();
    await audit(page, 'the invitation');
    await button(page, 'Sync this caseload').click();
    const code = await makeQuickLock(page);
    await expect(page.getByText('The hub has everything')).toBeVisible();
    await expect(page).toHaveURL(/sync$/);

    await button(page, 'Stop syncing').click();
    await topmostButton(page, 'Stop syncing').click();
    await button(page, 'It was synced here before').click();
    await page.getByLabel('Recovery code').fill(code);
    await button(page, 'Sync this caseload').click();
    await expect(devices(page)).toHaveCount(1);

    await page.goto('#/therapist/data');
    await button(page, 'Erase all records').click();
    await page.getByLabel('Type ERASE').fill('ERASE');
    await button(page, 'Erase for good').click();
    await typePassphrase(page);
    await expect(page.getByText('All records were erased.')).toBeVisible();
    await page.goto('#/therapist');
    await typeCode(page, code);
    await expect(page.getByText('This hub has no caseload for that code.')).toBeVisible();
  } finally {
    await Promise.all([page.context().close(), hub.stop()]);
  }
});
