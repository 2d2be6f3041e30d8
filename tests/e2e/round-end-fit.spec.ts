import type { Page } from '@playwright/test';
import { CHOICES, type Settings } from '../../src/settings/schema';
import { isSwept } from '../sweep';
import { prompt, resume } from './support/game';
import { lastingFaults, STILL, VIEWPORTS } from './support/screens';
import { staged } from './support/staged';
import { expect, test } from './support/test';

/** The last round of a game is over, and two seats have yet to count: one its double blank, one its 11-12. */
const TO_COUNT = staged('6-6 6-3 3-5 | 6-1 1-7 0-0 | 6-2 2-4 11-12', {
  moves: 7,
  people: 3,
  name: 'Grandmother Rose',
  rules: { set: 12, opening: 'highest', foot: 'friendly', blankPenalty: 25, rounds: 1 },
  supports: [{}, { counting: 'alone' }, { counting: 'touch' }],
});

async function expectFit(page: Page, size: Settings['size'], what: string): Promise<void> {
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    expect.soft(await lastingFaults(page, size), `${what} at ${viewport.width}×${viewport.height}`).toEqual([]);
    expect.soft(await page.locator('footer [data-target]:visible').allInnerTexts()).not.toContain('');
  }
}

for (const size of CHOICES.size.filter((_, at) => isSwept(at, 2)))
  test(`counting and the end of a game fit every screen in ${size} print`, async ({ page }) => {
    await resume(page, TO_COUNT, `${STILL}&lang=es&size=${size}`);
    await expectFit(page, size, 'the sums');
    await page.locator('[data-sum="25"]').click();
    await expect(prompt(page)).toHaveText('Toca cada punto');
    await expectFit(page, size, 'eleven pips');

    await page.setViewportSize({ width: 375, height: 667 });
    for (let pip = 0; pip < 11; pip++) await page.locator('[data-stage] [data-target]:enabled').first().click();
    await expect(page.locator('[data-stage] output')).toHaveText('11');
    await page.getByRole('button', { name: 'Ver la suma' }).click();
    await expect(prompt(page)).toContainText('Gana');
    await expectFit(page, size, 'the winner');
  });
