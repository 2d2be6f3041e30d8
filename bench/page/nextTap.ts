import type { Page } from '@playwright/test';
import type { Point } from './watch';

export type NextTap = Point & { over?: boolean; laid: number; lifts: boolean };

const NEXT_TAP = `(() => {
  if (document.querySelector('[data-finished]')) return { over: true };
  const find = (selector) => document.querySelector(selector + ':enabled');
  const held = find('[data-hand] [data-playable][aria-pressed="true"]')?.querySelector('[data-tile]');
  const places = held?.dataset.tile.split('-').map((number) => '[data-needs="' + number + '"]:not([data-barred])') ?? [];
  const target = ['[data-offer]', ...places, '[data-playable]', '[data-keep]', '[data-yard]'].map(find).find(Boolean);
  const box = target?.getBoundingClientRect();
  const laid = document.querySelectorAll('[data-tile]:not([data-hand] *)').length;
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, laid, lifts: !held && target.matches('[data-playable]') };
})()`;

/** Waits for what a player would tap next, and says how many tiles are on the table. */
export async function nextTap(page: Page): Promise<NextTap> {
  for (let tries = 0; tries < 2000; tries++) {
    const next = await page.evaluate<NextTap | undefined>(NEXT_TAP);
    if (next) return next;
    await page.waitForTimeout(30);
  }
  throw new Error('The game offers nothing to tap');
}
