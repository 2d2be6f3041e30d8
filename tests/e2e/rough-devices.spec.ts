import type { Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser';
import { freePort, startHub } from '../../scripts/hub/process';
import { finishErrorless } from './support/activity';
import { watchFaults } from './support/faults';
import { playRound } from './support/game';
import { BACKUP, button, CLIENT_NAME, CLIENT_PAGE, download, restore } from './support/records';
import { STILL } from './support/screens';
import { storedItems } from './support/session';
import { expect, test } from './support/test';

// Under any name but localhost, the browser treats loopback as it does another device's plain http.
const OTHER_NAME = 'tablet.test';
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: [...QUIET_FLAGS, '--no-proxy-server', `--host-resolver-rules=MAP ${OTHER_NAME} 127.0.0.1`],
  },
});

const GUIDED = `errorless=on&${STILL}`;
const warning = (page: Page) => page.getByText('This device is not saving');
const mark = (page: Page) => page.getByText('Not saved yet');
const readError = (page: Page) => page.getByText('The records could not be read');
const note = (page: Page) => page.getByRole('textbox', { name: 'Draft note' });

async function startSession(page: Page) {
  await page.goto(`${CLIENT_PAGE}/start?activity=i-spy&seed=7&${GUIDED}`);
  await button(page, 'Start').click();
}

/** Answers two items, and waits for the third. */
async function answerTwo(page: Page) {
  const answer = page.locator('[data-cue="answer"]:enabled');
  const asked = () =>
    answer.first().evaluate((tile) => `${tile.closest('[data-board]')?.dataset.board} ${tile.dataset.choice}`);
  for (let item = 0; item < 2; item++) {
    const before = await asked();
    await answer.first().click();
    await expect.poll(asked).not.toBe(before);
  }
}

async function endSession(page: Page) {
  await button(page, 'End').click();
  await button(page, 'Leave the session').click();
  await button(page, 'End it and see the summary').click();
}

/** The rows of the export, without those that came from the backup. */
async function exportedItems(page: Page) {
  await page.goto(CLIENT_PAGE);
  const rows = (await download(page, 'Export CSV')).text.split('\r\n');
  return rows.filter((row) => row.includes('i-spy') && !row.includes('2026-03-03'));
}

test.describe('by plain http from another device', () => {
  test.use({
    async baseURL({ baseURL: _usual }, give, testInfo) {
      const port = await freePort();
      const url = `http://${OTHER_NAME}:${port}/`;
      const hub = await startHub({ port, args: ['--public-url', url, '--data', testInfo.outputPath('hub')] });
      await give(url);
      await hub.stop();
    },
  });

  test('a round is played, a session is recorded, and its note is copied', async ({ page, baseURL }) => {
    const faults = await watchFaults(page, baseURL);
    await page.goto(`#/play?rules=quick&players=human,clever&seed=1&${STILL}`);
    expect(await page.evaluate(() => [isSecureContext, 'subtle' in crypto, 'clipboard' in navigator])).toEqual([
      false,
      false,
      false,
    ]);
    await playRound(page);
    await restore(page);
    await expect(page.getByText('need an https address')).toBeVisible();
    await startSession(page);
    await answerTwo(page);
    await endSession(page);
    await expect(note(page)).toHaveValue(/I Spy/);
    const drafted = await note(page).inputValue();
    await button(page, 'Copy').click();
    await note(page).fill('');
    await note(page).press('ControlOrMeta+v');
    await expect(note(page)).toHaveValue(drafted);
    await page.reload();
    expect(await exportedItems(page)).toHaveLength(2);
    expect(faults).toEqual([]);
  });
});

test('with all storage denied, a round and a run are played under a warning', async ({ page, baseURL }) => {
  const faults = await watchFaults(page, baseURL);
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
    IDBFactory.prototype.open = deny;
  });
  await page.goto(`#/play?rules=quick&players=human,easy&seed=1&${STILL}`);
  await expect(warning(page)).toBeVisible();
  await expect(warning(page)).toBeHidden();
  await playRound(page);
  await page.goto(`#/activity/number-finding?level=1&items=5&seed=1&${GUIDED}`);
  await finishErrorless(page);
  await page.goto('#/therapist');
  await button(page, 'Try again').click();
  await expect(readError(page)).toBeVisible();
  await expect(mark(page)).toBeVisible();
  expect(faults).toEqual([]);
});

test('a database that never opens ends in an error, not a wait', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ((window.askedToOpen = true), {});
  });
  await page.goto('#/therapist');
  await page.waitForFunction(() => window.askedToOpen);
  // The lock is read a second time before the app gives up.
  await expect(async () => {
    await page.clock.fastForward(20_000);
    expect(await readError(page).isVisible()).toBe(true);
  }).toPass({ timeout: 20_000 });
});

test('in a browser with no IndexedDB, a game is played and carried on after a reload', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(`#/play?rules=quick&players=human,easy&seed=1&${STILL}`);
  await expect(warning(page)).toBeVisible();
  await page.reload();
  await expect(warning(page)).toBeVisible();
  await expect(warning(page)).toBeHidden();
  await playRound(page);
  await page.goto('#/therapist');
  await expect(readError(page)).toBeVisible();
});

for (const [what, database] of [
  ['the lock', 'chicken-yard-locks'],
  ['the records', 'chicken-yard-caseload'],
])
  test(`failing to open ${what} shows an error and no empty caseload, and trying again mends it`, async ({ page }) => {
    await restore(page);
    await page.addInitScript((lost) => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (name, version) {
        if (name.startsWith(lost) && !sessionStorage.getItem('mended'))
          throw new DOMException('Connection lost', 'InvalidStateError');
        return open.call(this, name, version);
      };
    }, database);
    await page.goto('#/therapist');
    await page.reload();
    await expect(readError(page)).toBeVisible();
    await expect(button(page, 'Load sample clients')).toBeHidden();
    await page.evaluate(() => sessionStorage.setItem('mended', 'yes'));
    await button(page, 'Try again').click();
    await expect(page.getByText(CLIENT_NAME)).toBeVisible();
  });

test('a session begun on a full disk has its summary and export, and is saved once there is room', async ({ page }) => {
  await restore(page);
  const stored = (await storedItems(page)).length;
  const free = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    const { setItem } = Storage.prototype;
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    return () => void ([IDBObjectStore.prototype.put, Storage.prototype.setItem] = [put, setItem]);
  });
  await startSession(page);
  await answerTwo(page);
  await endSession(page);
  await expect(note(page)).toHaveValue(/I Spy/);
  expect(await exportedItems(page)).toHaveLength(2);
  await expect(mark(page)).toBeVisible();

  await free.evaluate((makeRoom) => makeRoom());
  await expect(mark(page)).toBeHidden({ timeout: 20_000 });
  expect(await storedItems(page)).toHaveLength(stored + 2);
});

test('a disk that fills mid-session warns, play goes on, and the items are filed once there is room', async ({
  page,
  baseURL,
}) => {
  const faults = await watchFaults(page, baseURL);
  await restore(page);
  await startSession(page);
  await answerTwo(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await answerTwo(page);
  await expect(mark(page)).toBeVisible();
  await endSession(page);
  await expect(page).toHaveURL(/#\/therapist/);
  await page.reload();
  expect(await exportedItems(page)).toHaveLength(4);
  expect(faults).toEqual([]);
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  for (const [when, start, day] of [
    ['at 23:30', '2026-06-10T23:30:00-07:00', '2026-06-10'],
    ['as the clocks go back', '2026-11-01T01:55:00-07:00', '2026-11-01'],
  ])
    test(`a ten-minute session ${when} is filed under its day, with its length`, async ({ page }) => {
      await page.clock.install({ time: new Date(start) });
      await restore(page);
      await startSession(page);
      await expect(page.locator('[data-cue="answer"]:enabled')).toBeVisible();
      await page.clock.fastForward('10:00');
      await answerTwo(page);
      await endSession(page);
      await expect(note(page)).toHaveValue(/\b1[01] min/);
      expect(await exportedItems(page)).toEqual(Array(2).fill(expect.stringContaining(day)));
    });
});

test('an awkward name stays text inside a phone’s width, wherever a client is named', async ({ page }) => {
  const name = '<b>Ñandú</b>مرحباWWWWWWWWWWWWWWWWWWWWWWW';
  await page.setViewportSize({ width: 375, height: 667 });
  await restore(page, BACKUP.replace(CLIENT_NAME, name).replace('"Scanning"', JSON.stringify(name)));

  const parts = ['', '/sessions', '/plans', '/home', '/report', '/skills', '/goal/goal-1', '/start'];
  const screens = ['', '/reports', '/plans', '/group', '/summary/session-1'].map((screen) => `#/therapist${screen}`);
  for (const address of [...screens, ...parts.map((part) => CLIENT_PAGE + part)]) {
    await page.goto('#/nowhere');
    await expect(button(page, 'Home')).toBeVisible();
    await page.goto(address);
    await expect(page.getByText(name).first(), address).toBeVisible();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(375);
  }
});
