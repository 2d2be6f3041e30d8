import { findActivity } from '../../src/activities/catalog';
import { finishErrorless, followRun } from './support/activity';
import { expect, test } from './support/test';

const QUICK = 'pace=instant&motion=none&speech=off';

test('one tap starts play with an example; the chicken and a grown-up’s level are kept, but not Harder', async ({
  page,
}) => {
  await page.goto(`#/?${QUICK}&errorless=on`);
  await page.getByRole('button', { name: 'Number finding' }).click();
  await expect(page.getByText('Follow the hand.').first()).toBeVisible();
  await finishErrorless(page);
  await page.getByRole('button', { name: 'Harder' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText('Level 2');
  await page.getByRole('button', { name: 'Home' }).click();
  await page.reload();
  await expect(page.getByRole('img', { name: 'Your chickens: 1 of 9' })).toBeVisible();

  await page.getByRole('button', { name: 'Number finding' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText('Level 1');

  await page.getByRole('button', { name: 'Levels and dials' }).click();
  await page.getByRole('group', { name: 'Levels' }).getByRole('button').nth(2).click();
  await page.getByRole('button', { name: 'Play this' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('dialog')).toContainText('Level 3');
});

test('dials change mid-run, and say what a phone can hold', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(`#/activity/number-finding?level=4&seed=1&${QUICK}`);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Levels and dials' }).press('Enter');
  const dial = page.locator('[data-dial="tiles"]');
  await dial.getByRole('combobox').selectOption({ label: '55' });
  const [, held] = /(\d+) on this screen/.exec(await dial.innerText());
  await page.getByRole('button', { name: 'Play this' }).click();
  await expect(page.locator('[data-board] [data-tile]')).toHaveCount(Number(held));
});

test('a cue comes unasked after the set delay, and the next board waits for a tap when so set', async ({ page }) => {
  await page.goto(`#/activity/number-finding?level=1&seed=2&cueDelay=1&advance=tap&${QUICK}`);
  const answer = page.locator('[data-cue="answer"]');
  const next = page.getByRole('button', { name: 'Next' });
  await expect(answer).toBeVisible();
  const run = await followRun(page, { activity: findActivity('number-finding'), level: 1, seed: 2 });
  while (run.twin().board.number === 0) await run.right();
  await expect(page.locator('[data-board="0"]')).toBeVisible();
  await next.click();
  await expect(page.locator('[data-board="1"]')).toBeVisible();
});

test('a bad link gets a plain message or the nearest valid run', async ({ page }) => {
  await page.goto('#/activity/juggling');
  await expect(page.getByRole('alert')).toHaveText('There is no activity with that name.');
  await page.goto('#/activity/number-finding?level=-4&tiles=many&arrangement=%3Cb%3E&seed=x');
  await expect(page.locator('[data-prompt]')).toContainText('Find');
});

test('where the clue is only spoken, Hint gives it in writing', async ({ page }) => {
  await page.goto('#/activity/i-spy?level=10&seed=3&pace=instant&speech=off');
  const prompt = page.locator('[data-prompt]');
  await expect(prompt).toHaveText(/^I spy/);
  await page.getByRole('button', { name: 'Ready' }).click();
  await expect(prompt).toHaveText('Which tile was it?');
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('[data-feedback="teach"]')).toHaveText(/^I spy .+ makes? \w+$/);
});
