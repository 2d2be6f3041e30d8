import type { Browser, Page } from '@playwright/test';
import { startHub } from '../../scripts/hub/process';
import { audit } from './support/axe';
import { savedRecord } from './support/game';
import { startHost } from './support/host';
import { lastingFaults, STILL, VIEWPORTS } from './support/screens';
import { expect, makeRepeatable, test } from './support/test';

/** A phone's width, and tall enough that nothing is cut off merely for being further down the page. */
const LONG_PHONE = { width: 375, height: 4000 };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
const admit = (page: Page) => page.locator('[data-admit]').click();

async function otherDevice(browser: Browser, viewport: { width: number; height: number }): Promise<Page> {
  const context = await browser.newContext({ viewport, hasTouch: true });
  await makeRepeatable(context);
  return context.newPage();
}

async function check(page: Page, screen: string, size: 'standard' | 'huge' = 'standard'): Promise<void> {
  expect.soft(await lastingFaults(page, size), screen).toEqual([]);
  await audit(page, screen);
}

test('a wrong code is named, moves no key, and is replaced by the next digit', async ({ page }, testInfo) => {
  // A hub of its own has no table, so every code is wrong.
  const hub = await startHub({ args: ['--data', testInfo.outputPath('hub')] });
  try {
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(`${hub.url}#/join?${STILL}&size=huge`);
    for (const digit of '123456') await button(page, digit).click();
    const before = await button(page, 'Go').boundingBox();
    await button(page, 'Go').click();
    await expect(page.getByRole('dialog')).toContainText('No table has that code');
    await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
    await button(page, 'Close').click();
    await expect.poll(() => button(page, 'Go').boundingBox()).toEqual(before);
    await expect(page.getByRole('textbox')).toHaveValue('123 456');
    await button(page, '7').click();
    await expect(page.getByRole('textbox')).toHaveValue('7');
  } finally {
    await hub.stop();
  }
});

test('a guest joins by code in her own print and language, and Home leads back to the table', async ({
  page,
  browser,
}) => {
  await page.goto(`#/new-game?${STILL}`);
  await button(page, 'Add someone on another device').click();
  await button(page, 'Add someone on another device').click();
  await button(page, 'Play').click();
  const link = await page.locator('[data-invite]').textContent();
  await expect(page).toHaveURL(link!);
  await page.reload();
  await expect(page.locator('[data-invite]')).toHaveText(link!);
  const code = (await page.getByText(/^\d{3} \d{3}$/).textContent())!;

  const gran = await otherDevice(browser, LONG_PHONE);
  await gran.goto(`#/join?${STILL}`);
  await button(gran, 'Huge').click();
  await button(gran, 'Español').click();
  await gran.getByLabel('Escribe los seis números').fill(code.slice(0, -1).replace(' ', '-'));
  await gran.keyboard.press('Enter');
  await expect(gran.getByRole('dialog')).toContainText('seis números');
  await check(gran, 'a code that is too short', 'huge');
  await button(gran, 'Cerrar').click();
  await check(gran, 'the code', 'huge');
  await button(gran, code.slice(-1)).click();
  await button(gran, 'Ir').click();
  await gran.getByLabel('Tu nombre').fill('<b>Abuela</b>');
  await button(gran, 'Ayudas en la partida').click();
  await check(gran, 'the door', 'huge');
  await gran.getByLabel('Tu nombre').press('Enter');

  await expect(page.getByRole('group', { name: '<b>Abuela</b>' })).toBeVisible();
  await check(page, 'the host’s lobby');
  await button(page, 'Not now').click();
  await button(gran, 'Pedirlo otra vez').click();
  await expect(gran.getByLabel('Tu nombre')).toHaveValue('<b>Abuela</b>');
  await admit(gran);
  await expect(gran.getByRole('heading', { name: '¡Toc, toc!' })).toBeVisible();
  await button(gran, 'Inicio').click();
  await button(gran, /^Pediste entrar/).click();
  await admit(page);
  await expect(gran.getByText('Falta una persona')).toBeVisible();
  await check(gran, 'the guest’s lobby', 'huge');

  await button(page, 'Give to a hen').click();
  for (const device of [page, gran]) await expect(device.locator('[data-stage]')).toBeVisible();
  await gran.reload();
  await expect(gran.locator('html[lang="es"][data-size="huge"] [data-stage]')).toBeVisible();
  await gran.context().close();

  await page.goto('#/');
  const table = button(page, /^(Your|Their) turn.*Abuela/);
  await expect(table).toBeVisible();
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    expect.soft(await lastingFaults(page, 'standard'), `Home, ${viewport.width} wide`).toEqual([]);
  }
  await table.click();
  await expect(page).toHaveURL(link!);

  await page.goto('#/new-game');
  await button(page, 'Use only this device').click();
  await expect(page.getByRole('listitem')).toHaveText([/^Player 1/, /^Dot/]);
});

test('a link opens one table, whose guests are told when they are removed and when it closes', async ({
  page,
  browser,
}) => {
  await page.goto(`#/play?players=remote,remote&seed=1&size=large&${STILL}`);
  const link = (await page.locator('[data-invite]').textContent())!;
  await expect(page.getByText('This screen will show the table.')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');

  const guest = await otherDevice(browser, VIEWPORTS[0]);
  // A small child can reach the code's screen, so a mere tap changes a setting only at the door.
  await guest.goto('join');
  await button(guest, 'Go').waitFor();
  await guest.keyboard.type('12');
  await expect(guest.getByRole('textbox')).toHaveValue('12');
  await button(guest, 'Español').tap();
  await guest.goto(link);
  await button(guest, 'Large').tap();
  await expect(guest.locator('html[lang="en"]')).toHaveAttribute('data-size', 'large');
  await admit(guest);
  await admit(page);
  await button(page, 'Remove Guest').click();
  await button(page, 'Remove').click();
  await expect(guest.getByRole('alert')).toHaveText('You no longer have a place at this table.');
  await button(guest, 'Ask again').click();
  await expect(guest.getByLabel('Your first name')).toHaveValue('');
  await button(page, 'Cancel the table').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the table' }).click();
  await expect(guest.getByRole('alert')).toHaveText('This table is closed.');
  await expect(page).toHaveURL(/#\/new-game$/);
  await guest.goto(`#/table/${'0'.repeat(32)}`);
  await expect(guest.getByRole('alert')).toContainText('There is no table at this link.');
  await guest.context().close();
});

test('a static host says what a hub would add, and plays a set-up with a remote seat anyway', async ({ page }) => {
  const host = await startHost('dist');
  await page.addInitScript(() => {
    const seats = [{ hen: 'red' }, { hen: 'blue', remote: true }].map((seat) => ({ name: '', supports: {}, ...seat }));
    localStorage.setItem(
      'chicken-yard/game-setup',
      JSON.stringify({ version: 1, preset: 'family', changes: {}, seats }),
    );
  });
  try {
    await page.goto(`${host.url}#/host?${STILL}`);
    await expect(page.getByRole('alert')).toContainText('needs a hub');
    await button(page, 'Home').click();
    await expect(button(page, 'Printouts')).toBeVisible();
    await expect(button(page, 'Join a game')).toBeHidden();
    await button(page, 'New game').click();
    await expect(page.getByText('With a hub, everyone could play from their own phone.')).toBeVisible();
    await button(page, 'Play').click();
    await button(page, 'Hens').click();
    await expect(page.locator('[data-stage]')).toBeVisible();
    expect((await savedRecord(page)).players[1]).toMatchObject({ hen: 'blue', bot: 'easy' });
  } finally {
    host.stop();
  }
});
