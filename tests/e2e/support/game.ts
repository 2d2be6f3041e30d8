import { expect, type Page } from '@playwright/test';
import { nextTap } from '../../../scripts/next-tap';
import type { Match } from '../../../src/game/match/match';
import type { GameRecord } from '../../../src/game/rules/record';
import { writeMatch } from '../../../src/game/screens/saved';

const SAVE_KEY = 'chicken-yard/game';

export const prompt = (page: Page) => page.locator('[data-prompt]');
export const handTile = (page: Page, id: string) => page.locator(`[data-hand] [data-target]:has([data-tile="${id}"])`);

export function savedRecord(page: Page): Promise<GameRecord> {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? 'null'), SAVE_KEY);
}

/** Opens the play screen on a saved game, or on any text in its place. */
export async function resume(page: Page, saved: Match | string, query = 'pace=instant'): Promise<void> {
  await page.goto('#/');
  const text = typeof saved === 'string' ? saved : JSON.stringify(writeMatch(saved));
  await page.evaluate(([key, value]) => localStorage.setItem(key!, value!), [SAVE_KEY, text]);
  await page.goto(`#/play?${query}`);
}

/** Taps through the people's turns until the round is over, or `taps` have been made. */
export async function playRound(page: Page, taps = Infinity): Promise<void> {
  for (let made = 0; made < taps; made++) {
    expect(made, 'taps in one round').toBeLessThan(600);
    const next = await (await page.waitForFunction(nextTap)).jsonValue();
    if (next === 'over') return;
    await page.mouse.click(next!.x, next!.y);
  }
}
