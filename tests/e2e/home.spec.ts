import type { Page } from '@playwright/test';
import { ACTIVITY_IDS } from '../../src/activities/ids';
import { audit } from './support/axe';
import { savedRecord } from './support/game';
import { lastingFaults, STILL, VIEWPORTS, visit } from './support/screens';
import { expect, test } from './support/test';

const FIRST = { en: ['Play in the yard', 'My yard'], es: ['Jugar en el corral', 'Mi corral'] };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('Home is one screen at every size, and in large print starts with the yard', async ({ page }) => {
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    for (const [lang, first] of Object.entries(FIRST))
      for (const size of ['standard', 'large', 'huge'] as const) {
        const where = `${viewport.width}×${viewport.height}, ${lang}, ${size}`;
        await visit(page, `/?lang=${lang}&size=${size}`, `html[lang="${lang}"][data-size="${size}"] main button`);
        if (size === 'standard') expect(await lastingFaults(page, size), where).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(viewport.width);
        if (size !== 'standard' || Math.min(viewport.width, viewport.height) < 500)
          await expect(button(page, lang === 'en' ? 'More' : 'Más'), where).toBeInViewport({ ratio: 0.99 });
        for (const [at, name] of first.entries()) {
          const card = page.getByRole('button').nth(at);
          await expect(card, where).toHaveAccessibleName(name);
          await expect(card, where).toBeInViewport({ ratio: 0.99 });
        }
      }
  }
});

test('Home is still one screen with twelve players, in both looks', async ({ page }) => {
  await page.addInitScript(() => {
    for (let hen = 0; hen < 12; hen++) {
      const player = { kind: 'player', id: `p${hen}`, updatedAt: 0, stamps: { '*': '' }, hen, addedAt: hen };
      localStorage.setItem(`chicken-yard/players/player/${player.id}`, JSON.stringify(player));
    }
  });
  for (const look of ['plain', 'playful']) {
    await visit(page, `/?lang=es&look=${look}`, `html[lang="es"][data-look="${look}"] main [aria-pressed]`);
    for (const viewport of [...VIEWPORTS].reverse()) {
      await page.setViewportSize(viewport);
      expect(await lastingFaults(page, 'standard'), `${look}, ${viewport.width}`).toEqual([]);
    }
  }
  await button(page, 'Todos los jugadores').click();
  await button(page, 'Gallina negra').click();
  await expect(button(page, 'Gallina negra')).toHaveAttribute('aria-pressed', 'true');
});

test('a phone shows every activity, and has the lesser links under More', async ({ page }) => {
  await page.setViewportSize(VIEWPORTS[0]);
  await page.goto('#/');
  const pictured = page.getByRole('button').filter({ has: page.locator('svg[viewBox="0 0 210 168"]') });
  await expect(pictured).toHaveCount(ACTIVITY_IDS.length);
  await page.getByRole('button', { name: 'More' }).click();
  const links = page.getByRole('dialog').getByRole('button');
  await expect(links).toHaveText([
    'Join a game',
    'New game',
    'Rules',
    'Score pad',
    'Home practice',
    'Printouts',
    'Close',
  ]);
  await links.getByText('Score pad').click();
  await expect(page).toHaveURL(/#\/score-pad$/);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Learn to play' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a player is added, sits in the game, is deleted, and comes back from a backup', async ({ page }) => {
  await page.goto(`#/?${STILL}`);
  await button(page, 'Players').click();
  await button(page, 'Add a player').click();
  await page.getByLabel('Name').fill('Leo');
  await button(page, 'Add').click();
  await expect(button(page, 'Change Leo')).toBeVisible();
  await audit(page, 'the players');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a backup').click()]);

  for (const name of ['Home', 'Leo', 'Play Chicken Foot', 'Play']) await button(page, name).click();
  await expect(page.locator('[data-seat="1"]')).toBeVisible();
  expect((await savedRecord(page)).players[0]).toEqual({ name: 'Leo', hen: 'blue' });

  await page.goto('#/players');
  for (const name of ['Change Leo', 'Delete this player', 'Delete']) await button(page, name).click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.locator('input[type="file"]').setInputFiles(await backup.path());
  await page.getByRole('checkbox', { name: 'Bring back Leo' }).click();
  await button(page, 'Restore').click();
  await expect(page.getByRole('listitem').getByRole('heading')).toHaveText(['White hen', 'Leo']);
});
