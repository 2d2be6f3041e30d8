import type { Page } from '@playwright/test';
import type { Supports } from '../../src/game/match/supports';
import { fixture } from '../fixtures/fixture';
import { deafen } from './support/deaf';
import { playRound, resume, savedRecord } from './support/game';
import { staged } from './support/staged';
import { storedRows } from './support/stored';
import { expect, test } from './support/test';

const STILL = 'pace=instant&motion=none&speech=off';
const NEW_GAME = `#/play?rules=tin&players=human,steady,easy,easy&seed=1&${STILL}`;

const movesOf = async (page: Page) => (await savedRecord(page)).rounds.flatMap(({ moves }) => moves);
const tilesShown = (page: Page) =>
  page.locator('[data-tile]').evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-tile')).sort());

/** Plays some taps, and then waits until the game stands still at the person's turn. */
async function playOn(page: Page, taps: number): Promise<void> {
  await playRound(page, taps);
  await page.locator('[data-stage]:has([data-yard]:enabled):not(:has([data-keep]))').waitFor();
}

async function twoTabs(older: Page): Promise<Page> {
  await older.goto(NEW_GAME);
  await playOn(older, 2);
  const newer = await older.context().newPage();
  await newer.goto(`#/play?${STILL}`);
  await playOn(newer, 10);
  return newer;
}

test('one game in two tabs: the older follows, and its move is added to the rest', async ({ page: older }) => {
  const newer = await twoTabs(older);
  const moves = await movesOf(newer);
  await expect.poll(() => tilesShown(older)).toEqual(await tilesShown(newer));

  await playOn(older, 2);
  const after = await movesOf(older);
  expect(after.length).toBeGreaterThan(moves.length);
  expect(after.slice(0, moves.length)).toEqual(moves);
  await expect.poll(() => tilesShown(newer)).toEqual(await tilesShown(older));
});

test('a move in a tab that has heard nothing erases no moves, and the tab catches up', async ({ page: older }) => {
  await deafen(older);
  const newer = await twoTabs(older);
  const [moves, tiles] = [await movesOf(newer), await tilesShown(newer)];
  expect(await tilesShown(older)).not.toEqual(tiles);

  await expect(async () => {
    await playRound(older, 1);
    await expect.poll(() => tilesShown(older), { timeout: 1000 }).toEqual(tiles);
  }).toPass();
  expect(await movesOf(newer)).toEqual(moves);
});

test('a new game in another tab leaves this tab its own, even through a reload', async ({ page }) => {
  await page.goto(NEW_GAME);
  await playOn(page, 4);
  const tiles = await tilesShown(page);
  const other = await page.context().newPage();
  await other.goto(`#/play?rules=family&players=human,easy&seed=1&${STILL}`);
  await playOn(other, 2);
  await page.reload();
  await expect.poll(() => tilesShown(page)).toEqual(tiles);
});

test('the saved game of version 1 opens whole, and a damaged one is reported', async ({ page }) => {
  const saved = fixture('saved-game-v1.json');
  await resume(page, saved, 'motion=none');
  await expect(page.locator('[data-stage]')).toBeVisible();
  expect(await savedRecord(page)).toMatchObject(JSON.parse(saved));
  expect(await page.evaluate(() => localStorage.getItem('chicken-yard/game'))).toBeNull();

  await resume(page, JSON.stringify({ ...JSON.parse(saved), rules: {} }));
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('with the database denied, a game is set up and played, and outlasts a reload', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto(`#/play?${STILL}`);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByText('Not saved yet').waitFor();
  await playOn(page, 2);
  const tiles = await tilesShown(page);
  await page.reload();
  await expect.poll(() => tilesShown(page)).toEqual(tiles);
  await playRound(page);
});

test("a key in a score pad that has heard nothing erases none of the newer tab's rounds", async ({ page: older }) => {
  const total = (page: Page, seat: number) => page.getByRole('textbox', { name: `Player ${seat}` });
  await deafen(older);
  await older.goto('#/score-pad');
  await older.getByRole('button', { name: 'Start scoring' }).click();
  const newer = await older.context().newPage();
  await newer.goto('#/score-pad');
  await total(newer, 1).fill('5');
  await total(newer, 2).fill('7');
  await newer.getByRole('button', { name: 'Save the round' }).click();
  await expect(newer.locator('[data-total]')).toHaveText(['5', '7']);

  await total(older, 1).fill('9');
  await newer.reload();
  for (const page of [older, newer]) await expect(page.locator('[data-total]')).toHaveText(['5', '7']);
});

test('a new game leaves the one under way to be reopened, and Back from it does not land on Play', async ({ page }) => {
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(NEW_GAME);
  await playOn(page, 4);
  const tiles = await tilesShown(page);
  await page.goto('#/');
  for (let started = 0; started < 3; started++) {
    await press('New game');
    await press('Play');
    await page.locator('[data-stage]').waitFor();
    await page.goBack();
    await expect(page).toHaveURL(/#\/$/);
  }
  // Of the three games that were only dealt, one is in progress and one has made way.
  await expect.poll(() => storedRows(page, 'games')).toHaveLength(3);
  await press('New game');
  await press('Earlier games');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await press(/Round 1 of 10/);
  await expect.poll(() => tilesShown(page)).toEqual(tiles);
  await page.reload();
  await expect.poll(() => tilesShown(page)).toEqual(tiles);
});

test('a Family game with a secret hand comes back from its file secret, and with its supports', async ({ page }) => {
  const supports: Supports[] = [{ hand: 'secret', settings: { size: 'large' } }, { hand: 'secret' }];
  const rules = { foot: 'friendly', scoring: 'tiles' } as const;
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 0-0', { people: 2, rules, supports }));
  await page.getByRole('button', { name: 'Pause' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save to a file' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.locator('input[type="file"]').setInputFiles(await (await download).path());
  await expect(page.locator('[data-curtain]')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');
  expect(await tilesShown(page)).toEqual([]);
});

test('Back closes Look back, and leaves the count on the screen', async ({ page }) => {
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 0-0', { moves: 5 }));
  await page.getByRole('button', { name: 'Look back' }).click();
  await page.getByRole('button', { name: 'Next move' }).waitFor();
  await page.goBack();
  await expect(page.locator('[data-finished="round"]')).toBeVisible();
});
