import { expect } from '@playwright/test';
import type { Supports } from '../../src/game/match/supports';
import { phoneTour, tabletTour } from './support/axe';
import { handTile, resume, savedRecord } from './support/game';
import { button, chooseFile } from './support/records';
import { visit } from './support/screens';
import { staged } from './support/staged';

/** A game of one round between two people, in which the first is about to go out with the 4-6. */
const nearlyOver = (supports: Supports[]) =>
  staged('6-6 6-2 6-4 | 6-1 6-3 2-3', { moves: 4, people: 2, rules: { rounds: 1 }, supports });

phoneTour('a game, from set-up to looking back', async ({ page, press, screen, dialog, peek }) => {
  await resume(page, nearlyOver([{ hand: 'secret' }, { hand: 'secret', counting: 'touch' }]));
  await screen('the curtain', page.locator('[data-curtain]'));

  await page.goto('#/new-game');
  await press('House rules');
  await screen('the house rules', button(page, 'Rounds: more'));
  await press('How to play');
  await dialog('How to play');
  await page.getByRole('group', { name: 'How to play' }).press('End');
  await expect(page.getByRole('dialog').getByRole('heading').last()).toBeInViewport();
  await press('Close');
  await peek(/^Player 1/);
  await peek(/^Dot Easy/, 'Dot');
  await chooseFile(page, '{');
  await dialog('That file cannot be opened');
  await page.keyboard.press('Escape');
  await chooseFile(page, JSON.stringify(await savedRecord(page)));
  await page.locator('[data-curtain]').waitFor();
  await page.goto('#/new-game');
  await peek('Earlier games');

  await resume(page, nearlyOver([{ hand: 'open' }, { hand: 'open', counting: 'touch' }]));
  await press('Pause');
  for (const leaf of ['Open hands', 'Score sheet', 'How to play']) await peek(leaf);
  await press('Keep playing');
  await handTile(page, '4-6').click();
  await page.locator('[data-needs="6"]:not([data-barred])').first().click();

  const dots = page.locator('[data-stage] [data-target]:enabled');
  await button(page, 'Show the sum').waitFor();
  await dots.first().click();
  await screen('counting', 'Touch each dot');
  await dots.first().click();
  await press('Keep counting');
  for (let left = 3; left > 0; left--) await dots.first().click();
  await screen('choosing the sum', page.locator('[data-sum]'));
  await press('5');
  await screen('the end of a game', page.locator('[data-finished="game"]'));
  await press('More');
  await dialog('Round 1 of 1');
  await press('1');
  await press('To the end');
  await screen('looking back', page.getByRole('group', { name: 'The table' }).locator('[data-tile="4-6"]'));
});

phoneTour('the score pad', async ({ page, press, screen, dialog, peek }) => {
  const total = (name: string) => page.getByRole('textbox', { name });
  await page.goto('#/score-pad');
  await press('Start scoring');
  await total('Player 1').fill('5 7');
  await press('Save the round');
  await screen('a round, with mistakes', 'Put + between');
  await total('Player 2').fill('8');
  await press('Tiles');
  await page.locator('button:has([data-tile="3-5"])').click();
  await dialog('Player 1: 8 points');
  await press('Done');
  await press('Save the round');
  await screen('the scores', button(page, 'Fix round 1'));
  await peek('Fix round 1');
  await press('New game');
  await press('Earlier score sheets');
  await dialog('Earlier score sheets');
  await press(/^Player 1: 8/);
  await page.evaluate(() => {
    const key = 'chicken-yard/score-pad';
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)!), changes: { rounds: 1 } }));
  });
  await page.reload();
  await screen('the winners', page.locator('[data-finished]'));
});

tabletTour('I Spy together', async ({ page, screen }) => {
  for (const way of ['turns', 'race', 'caller']) {
    await visit(page, `/activity/i-spy?level=3&players=3,3&together=${way}&seed=7`, '[data-board] *');
    await screen(way, page.locator('[data-choice]:enabled'));
  }
});

tabletTour('the printouts', async ({ page, screen, peek }) => {
  const worksheets = ['sorting', 'sequences', 'number-finding', 'matching-cards', 'counting', 'colors', 'i-spy'];
  await page.goto('#/print/stacking');
  await screen('no such worksheet', 'has no worksheet');
  for (const what of ['set', 'score-sheet', 'rules', ...worksheets]) {
    await visit(page, `/print/${what}?set=6&level=2&seed=1`, '[data-page]');
    await screen(what, page.locator('[data-page]'));
  }
  await peek('Adjust', 'I Spy');
});
