import type { Page } from '@playwright/test';
import { outcome } from '../../src/game/rules/game';
import { replay } from '../../src/game/rules/replay';
import { FULL } from '../sweep';
import { handTile, playRound, prompt, savedRecord } from './support/game';
import { expect, test } from './support/test';

const tilesShown = (page: Page) =>
  page.locator('[data-tile]').evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-tile')).sort());

async function reloadUnchanged(page: Page): Promise<void> {
  // Nothing moves by itself while it is a person's turn, unless they have just drawn.
  await expect(
    page.locator('[data-stage]:has([data-yard]:enabled):not(:has([data-keep])), [data-finished]'),
  ).toBeVisible();
  const [record, tiles] = [await savedRecord(page), await tilesShown(page)];
  await page.reload();
  await expect.poll(() => tilesShown(page)).toEqual(tiles);
  expect(await savedRecord(page)).toEqual(record);
}

async function playRounds(page: Page, rounds: number): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    if (round > 0) await page.getByRole('button', { name: 'Next round' }).click();
    if (round === 1) {
      await playRound(page, 6);
      await reloadUnchanged(page);
    }
    await playRound(page);
  }
  expect((await savedRecord(page)).rounds).toHaveLength(rounds);
}

async function playGame(page: Page, rounds: number): Promise<void> {
  await playRounds(page, rounds);
  await expect(page.locator('[data-finished="game"]')).toBeVisible();

  const replayed = replay(await savedRecord(page));
  if (!replayed.ok) throw new Error(replayed.error);
  const { totals, winners } = outcome(replayed.game)!;
  await expect(page.locator('[data-total]')).toHaveText(totals.map(String));
  for (const seat of winners) await expect(prompt(page)).toContainText(replayed.game.players[seat]!.name);
}

test(`${FULL ? 'all ten' : 'two'} rounds of a tin game are played by tapping, with a reload`, async ({ page }) => {
  await page.goto('#/play?rules=tin&players=human,steady,easy,easy&seed=1&pace=instant&motion=none&speech=off');
  await expect(page).toHaveURL(/#\/play$/);
  await (FULL ? playGame(page, 10) : playRounds(page, 2));
});

test('a family game starts two taps from home, and is played with a reload', async ({ page }) => {
  await page.goto('#/?pace=instant');
  await page.getByRole('button', { name: 'Play Chicken Foot' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('[data-seat="1"]')).toContainText('Dot');
  await expect(page.locator('[data-seat="1"] [data-tile]').first()).toBeVisible();
  await playGame(page, 3);
  await expect(page.locator('[data-parade]')).toBeVisible();
  await reloadUnchanged(page);

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.locator('[data-yard]')).toBeEnabled();
  expect((await savedRecord(page)).rounds).toHaveLength(1);
});

test('the first game teaches matching, the cluck, the foot and the count, and can be replayed', async ({ page }) => {
  await page.goto('#/learn?pace=instant');
  const place = page.locator('[data-place]:not([data-barred])').first();
  const toe = page.locator('[data-needs="5"]:not([data-barred])').first();
  const steps: [string, ...ReturnType<Page['locator']>[]][] = [
    ['A double goes first', handTile(page, '6-6')],
    ['Match the middle', handTile(page, '3-6'), place],
    ['No six for the middle?', handTile(page, '1-3'), page.locator('[data-needs="3"]:not([data-barred])')],
    ['No match? Cluck, cluck!', page.locator('[data-yard]')],
    ['You drew a six', page.locator('[data-needs="6"]:not([data-barred])')],
    ['A double makes a chicken foot', handTile(page, '4-5'), toe],
    ['One more toe', handTile(page, '2-5'), toe],
  ];
  for (const [words, ...targets] of steps) {
    await expect(prompt(page)).toContainText(words);
    for (const target of targets) await target.click();
  }

  const uncounted = page.locator('[data-target]:enabled:has([data-tile])').first();
  for (const [words, answer] of [
    ['Each tile left is one point', '[data-sum]:not([data-sum="2"])'],
    ['Let’s count again', '[data-sum="2"]'],
  ] as const) {
    await expect(prompt(page)).toContainText(words);
    for (let tile = 0; tile < 2; tile++) await uncounted.click();
    await page.locator(answer).first().click();
  }
  await expect(page.locator('[data-finished]')).toContainText('Now you know how to play!');
  expect(await savedRecord(page)).toBeNull();

  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Start the lesson again' }).click();
  await expect(prompt(page)).toContainText('A double goes first');
  await page.getByRole('button', { name: 'Skip the lesson' }).click();
  await expect(page).toHaveURL(/#\/new-game$/);
});
