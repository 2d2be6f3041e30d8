import type { Page } from '@playwright/test';
import { nextTap as findTap } from '../../scripts/next-tap';
import type { Point } from './watch';

export type NextTap = Point & { over?: boolean; laid: number; lifts: boolean };

// `__name` is a helper that the TypeScript loader puts into functions.
const NEXT_TAP = `((__name) => {
  const tap = (${findTap})();
  if (typeof tap !== 'object') return tap && { over: true };
  const laid = document.querySelectorAll('[data-tile]:not([data-hand] *)').length;
  return { ...tap, laid, lifts: Boolean(document.elementFromPoint(tap.x, tap.y)?.closest('[data-playable]')) };
})((named) => named)`;

/** Waits for what a player would tap next, and says how many tiles are on the table. */
export async function nextTap(page: Page): Promise<NextTap> {
  for (let tries = 0; tries < 2000; tries++) {
    const next = await page.evaluate<NextTap | undefined>(NEXT_TAP);
    if (next) return next;
    await page.waitForTimeout(30);
  }
  throw new Error('The game offers nothing to tap');
}
