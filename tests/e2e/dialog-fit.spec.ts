import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Settings } from '../../src/settings/schema';
import { TARGET_MIN } from '../../src/settings/sizes';
import { planLink } from '../../src/therapy/home-practice/links/links';
import { FULL } from '../sweep';
import { finishErrorless } from './support/activity';
import { handTile, resume } from './support/game';
import { enterPin, keepCode, PIN, typePassphrase } from './support/lock';
import { BACKUP, button, chooseFile, CLIENT_PAGE, restore, topmostButton } from './support/records';
import { lastingFaults, STILL, VIEWPORTS, visit } from './support/screens';
import { fillDevice, lastWeek, noteBox, sample, startStep, step, strip } from './support/session';
import { staged } from './support/staged';
import { expect, test } from './support/test';

const [PHONE, , TABLET, SIDEWAYS] = VIEWPORTS;
const SIZES = ['standard', 'large', 'huge'] as const;

/** Spanish has the longer words. `FULL_SWEEP=1` tries each size on each screen, which takes much longer. */
const LOOKS = VIEWPORTS.flatMap((viewport) => SIZES.map((size) => ({ viewport, size }))).filter(
  ({ viewport, size }) => FULL || (size === 'huge' && [PHONE, SIDEWAYS].includes(viewport)),
);

/** Changes settings as a link does, but stays at the address, so that what is open stays open. */
async function setLook(page: Page, look: Pick<Settings, 'size' | 'lang'>): Promise<void> {
  await page.evaluate(async (settings) => {
    const newURL = `${location.href.split('?')[0]}?${new URLSearchParams(settings)}`;
    dispatchEvent(new HashChangeEvent('hashchange', { newURL }));
    const root = document.documentElement;
    do await new Promise(requestAnimationFrame);
    while (root.lang !== settings.lang || root.dataset.size !== settings.size);
    await caughtUp();
  }, look);
}

/** Runs in the page: a body that scrolls must show a whole button's height, and leave some buttons outside it. */
function scrollingFaults(target: number): string[] {
  const dialog = document.elementFromPoint(1, 1)!.closest('dialog')!;
  const body = [...dialog.children].find((part) => getComputedStyle(part).overflowY === 'auto');
  if (!body || body.scrollHeight <= body.clientHeight + 1) return [];
  const pinned = [...dialog.querySelectorAll('[data-target]')].filter((one) => !body.contains(one));
  return [
    ...(body.clientHeight < target ? [`only ${body.clientHeight} px of the body show`] : []),
    // A form of the lock is filled from top to bottom, and ends in its buttons.
    ...(pinned.length === 0 && !body.querySelector('[data-lock]') ? ['every button can scroll out of view'] : []),
  ];
}

async function faultsOf(page: Page, size: Settings['size']): Promise<string[]> {
  // The tiles in a dialog are pictures beside its words, and a therapist's asides are in 16 px.
  const faults = await lastingFaults(page, size, { tile: 0, ...(size === 'standard' && { text: 16 }) });
  return [...faults, ...(await page.evaluate(scrollingFaults, TARGET_MIN[size]))];
}

function toolsFor(page: Page) {
  const open = page.locator('dialog[open]');
  const press = (name: string | RegExp) => topmostButton(page, name).click();

  /** Looks at the dialog on top. */
  async function check(name: string | RegExp) {
    await open.last().waitFor();
    for (const { viewport, size } of LOOKS) {
      await page.setViewportSize(viewport);
      await setLook(page, { size, lang: 'es' });
      expect.soft(await faultsOf(page, size), `${name} at ${viewport.width} in ${size} print`).toEqual([]);
    }
    await page.setViewportSize(TABLET);
    await setLook(page, { size: 'standard', lang: 'en' });
  }

  /** Opens a dialog with a button, looks at it and closes it. */
  async function peek(name: string | RegExp) {
    await press(name);
    await check(name);
    await page.keyboard.press('Escape');
  }

  return { press, check, peek };
}

test.beforeEach(({ page }) => page.goto(`#/?${STILL}`));

test('the dialogs of a client’s records fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await restore(page);
  await page.goto('#/therapist');
  await press('Add client');
  await check('Add client');
  await page.getByRole('dialog').getByRole('textbox').fill('Ana');
  await page.keyboard.press('Escape');
  await check('Leave without saving?');

  await page.goto(`${CLIENT_PAGE}/settings`);
  await peek('Export this client');
  await peek('Delete client');
  await page.goto(`${CLIENT_PAGE}/goal/goal-1`);
  await peek('Delete goal');
  await page.locator('textarea').fill('In my own words.');
  await peek('Use the standard wording');
  await page.goto('#/therapist/summary/session-1');
  await noteBox(page).fill('In my own words.');
  await press('Review items');
  for (const name of ['Correct item 2', 'Draft again', 'Delete session']) await peek(name);
  await page.goto('#/therapist/plan/plan-1');
  await press('Chicken Foot');
  for (const name of [/^I Spy Level/, /^Chicken Foot Family/, 'Delete plan']) await peek(name);
  await page.goto(`${CLIENT_PAGE}/home`);
  for (const name of ['Results from home', 'Assign practice', 'Remove']) await peek(name);
});

test('the dialogs of backups fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await page.goto('#/therapist/data');
  await chooseFile(page, readFileSync('tests/fixtures/backup-v1.json.gz.age', 'utf8'));
  await button(page, 'Open').waitFor();
  await check('the passphrase');
  await press('Cancel');
  await chooseFile(page, BACKUP);
  await button(page, 'Restore').waitFor();
  await check('the preview');
  await press('Cancel');
  await peek('Erase all records');
  await press('Other ways to export');
  await check('the export');
  await peek('Export a readable file');
});

test('the dialogs of the lock fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await page.goto('#/therapist/data');
  await chooseFile(page, BACKUP);
  await press('Restore');
  await page.getByText('Step 1 of 3').waitFor();
  await check('a new passphrase');
  await typePassphrase(page);
  await page.locator('[data-recovery]').waitFor();
  await check('the recovery code');
  await keepCode(page);
  await page.getByText('Choose four digits').waitFor();
  await check('a new PIN');
  await enterPin(page, PIN + PIN);
  await page.getByText('Restored.').waitFor();

  await press('Change the passphrase');
  await check('the passphrase before a change');
  await typePassphrase(page);
  await button(page, 'Save the passphrase').waitFor();
  await check('a changed passphrase');
  await press('Cancel');

  await page.goto(`${CLIENT_PAGE}/start`);
  await press('Leave the session');
  await check('the PIN over a session');
  await press('Forgot the PIN?');
  await button(page, 'Use the recovery code').waitFor();
  await check('the passphrase over a session');
  await page.goto('#/therapist');
  for (const name of ['Forgot the PIN?', 'Use the recovery code', 'I have neither']) await press(name);
  await check('starting afresh');
  await press('Start afresh');
  // The session was never left, so its guard stands in for the lock.
  for (const name of ['Leave the session', 'Leave it open for later today']) await press(name);
  await peek('Open that caseload');
});

test('the dialogs of a session fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await fillDevice(page, [sample('Ana'), sample('Kwame'), lastWeek('ana', [step('colors', 3)])]);
  await page.goto('#/therapist/client/ana/start?seed=7');
  await startStep(page);
  for (const name of ['Pause', 'Level 1']) await peek(name);
  await strip(page, 'menu').click();
  await check('the strip’s menu');
  await peek('Leave the session');
  await page.goto('#/therapist/group?seed=4');
  await press('Leave the session');
  await check('the guard');
  for (const name of ['Leave it open for later today', 'Ana', 'Kwame']) await press(name);
  await peek('Supports in the game');
  await press('Start');
  await peek('Note');
});

test('the dialogs of free play, practice at home and printing fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await page.goto('#/activity/sorting?level=3&seed=1');
  await press('Pause');
  await check('Pause');
  await peek('Levels and dials');

  const steps = [step('colors', 1, { level: 2 })];
  const plan = { id: 'abcdefabcdefabcdefab', assignedAt: '2026-03-03T10:00:00-08:00', steps };
  await page.goto(planLink('', { ...plan, settings: { errorless: 'on' } }));
  await press(/Colors/);
  await peek('Pause');
  await finishErrorless(page);
  await press('Back to the plan');
  await peek('Send results');
  await press('All plans');
  await peek('Remove');

  await page.goto('#/print/i-spy?level=2&seed=1');
  await peek('Adjust');
});

test('the dialogs of the game and the score pad fit', async ({ page }) => {
  const { press, check, peek } = toolsFor(page);
  await page.goto('#/new-game');
  await press('House rules');
  for (const name of ['How to play', /^Player 1/]) await peek(name);
  await chooseFile(page, '{');
  await check('a refused file');

  const supports = [{ hand: 'open' }, { hand: 'open' }] as const;
  const game = { moves: 4, people: 2, rules: { rounds: 1 }, supports: [...supports] };
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 2-3', game));
  await press('Pause');
  await check('Pause');
  for (const leaf of ['Open hands', 'Score sheet']) await peek(leaf);
  await press('Keep playing');
  await handTile(page, '4-6').click();
  await page.locator('[data-needs="6"]:not([data-barred])').first().click();
  await peek('More');

  await page.goto('#/score-pad');
  await press('Start scoring');
  await peek('Tiles');
  await page.getByRole('textbox', { name: 'Player 1' }).fill('0');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('8');
  await press('Save the round');
  await peek('Fix round 1');
});

test('a scrolling body has a focus ring for the keyboard only', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/score-pad');
  const { press } = toolsFor(page);
  await press('Start scoring');
  await press('Tiles');
  const body = page.locator('dialog[open] > div').nth(1);
  await body.evaluate((part) => part.focus({ focusVisible: true } as FocusOptions));
  await expect(body).toBeFocused();
  await expect(body).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
});

/** Runs in the page: the targets and fields that share a column of the screen with dwell's scroll buttons. */
function underScrollButtons(): string[] {
  const buttons = document.querySelector('[data-scroll-buttons]');
  if (!buttons) return ['no scroll buttons yet'];
  const { left, right } = buttons.getBoundingClientRect();
  return [...document.querySelectorAll('[data-target], input, select, textarea')]
    .filter((one) => !buttons.contains(one))
    .filter((one) => one.getBoundingClientRect().left < right && one.getBoundingClientRect().right > left)
    .map((one) => one.getAttribute('aria-label') ?? one.textContent);
}

test('dwell’s scroll buttons have room of their own, on pages and in dialogs', async ({ page }) => {
  const buttons = '[data-scroll-buttons]';
  for (const [viewport, side] of [
    [PHONE, 'right'],
    [SIDEWAYS, 'left'],
  ] as const) {
    await page.setViewportSize(viewport);
    for (const address of ['/', '/settings', '/score-pad', '/therapist', '/print', '/new-game']) {
      await visit(page, `${address}?input=dwell&size=huge&lang=es&side=${side}`, 'main [data-target]');
      await expect.soft.poll(() => page.evaluate(underScrollButtons), { message: address }).toEqual([]);
    }
    await page.getByRole('button', { name: /^Jugador 1/ }).press('Enter');
    await page.locator(`dialog ${buttons}`).waitFor();
    expect(await faultsOf(page, 'huge')).toEqual([]);
  }
});

test('the storage warning covers nothing in play', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('about:blank');
  await page.goto(`#/play?rules=family&players=human,human&seed=1&${STILL}`);
  await page.getByText('Not saved yet').waitFor();
  await page.getByRole('alert').evaluate((warning) => warning.getAnimations().forEach((leaving) => leaving.pause()));
  for (const address of ['/play', '/activity/sorting?level=3&seed=1']) {
    await page.goto(`#${address}`);
    await page.locator('[data-stage] [data-tile]').first().waitFor();
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      const faults = await lastingFaults(page, 'standard', { tile: 0 });
      const hidden = faults.filter((fault) => !fault.startsWith('the text'));
      expect.soft(hidden, `${address} at ${viewport.width}`).toEqual([]);
    }
  }
});
