import { ACTIVITY_IDS } from '../../src/activities/ids';
import { lastingFaults, VIEWPORTS, visit } from './support/screens';
import { expect, test } from './support/test';

const FIRST = { en: ['Play Chicken Foot', 'Learn to play'], es: ['Jugar a Pata de Gallina', 'Aprende a jugar'] };

test('Home is one screen at every size, and in large print starts with the game', async ({ page }) => {
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    for (const [lang, first] of Object.entries(FIRST))
      for (const size of ['standard', 'large', 'huge'] as const) {
        const where = `${viewport.width}×${viewport.height}, ${lang}, ${size}`;
        await visit(page, `/?lang=${lang}&size=${size}`, `html[lang="${lang}"][data-size="${size}"] main button`);
        if (size === 'standard') expect(await lastingFaults(page, size), where).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(viewport.width);
        for (const [at, name] of first.entries()) {
          const button = page.getByRole('button').nth(at);
          await expect(button, where).toHaveAccessibleName(name);
          await expect(button, where).toBeInViewport({ ratio: 0.99 });
        }
      }
  }
});

test('a phone shows every activity, and has the lesser links under More', async ({ page }) => {
  await page.setViewportSize(VIEWPORTS[0]);
  await page.goto('#/');
  const pictured = page.getByRole('button').filter({ has: page.locator('svg[viewBox="0 0 210 168"]') });
  await expect(pictured).toHaveCount(ACTIVITY_IDS.length);
  await page.getByRole('button', { name: 'More' }).click();
  const links = page.getByRole('dialog').getByRole('button');
  await expect(links).toHaveText(['New game', 'Rules', 'Score pad', 'Printouts', 'Close']);
  await links.getByText('Score pad').click();
  await expect(page).toHaveURL(/#\/score-pad$/);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Learn to play' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
