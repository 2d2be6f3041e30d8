import type { Page } from '@playwright/test';

export const STILL = 'pace=instant&motion=none&speech=off&effects=off';

/** Opens an address without loading the app again, by way of an empty screen so that nothing old is measured. */
export async function visit(page: Page, address: string, ready: string): Promise<void> {
  if (page.url() === 'about:blank') await page.goto(`#/?${STILL}`);
  await page.evaluate(
    async ([hash, selector]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const until = async (holds: () => unknown) => {
        for (const start = Date.now(); !holds(); await frame())
          if (Date.now() - start > 30_000) throw new Error(`${hash} never showed ${selector}`);
      };
      location.hash = '/nowhere';
      await until(() => document.querySelector('h1[role="alert"]'));
      location.hash = hash;
      await until(() => !document.querySelector('h1[role="alert"]') && document.querySelector(selector));
      await document.fonts.ready;
    },
    [address, ready],
  );
}

/** Runs in the page: what scrolls, is cut off or covered, or is too small. */
export function layoutFaults([leastTarget, leastText]: readonly number[]): string[] {
  const faults = new Set<string>();
  const root = document.documentElement;
  const screen = new DOMRect(0, 0, root.clientWidth, root.clientHeight);
  const spills = (inner: DOMRect, outer: DOMRect, across: number, down = across) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > across ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > down;
  const isSeen = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.visually-hidden');

  const forTherapist = (element: Element) => element.closest('[data-unscanned][data-size]');

  function frames(element: Element | null): DOMRect[] {
    if (!element || element === document.body) return [screen];
    const { overflow, overflowY } = getComputedStyle(element);
    // A long score sheet is turned like pages.
    if (overflowY === 'auto' && element.closest('[data-finished]')) return [];
    const clips = overflow !== 'visible';
    return [...(clips ? [element.getBoundingClientRect()] : []), ...frames(element.parentElement)];
  }

  if (root.scrollWidth > screen.width || root.scrollHeight > screen.height) faults.add('the page scrolls');

  for (const target of [...document.querySelectorAll<HTMLButtonElement>('[data-target]')].filter(isSeen)) {
    const name = target.getAttribute('aria-label') ?? target.textContent;
    const box = target.getBoundingClientRect();
    const side = Math.round(Math.min(target.offsetWidth, target.offsetHeight, box.width, box.height));
    if (side < (forTherapist(target) ? 44 : leastTarget)) faults.add(`"${name}" is only ${side} px`);
    if (frames(target.parentElement).some((frame) => spills(box, frame, 2))) faults.add(`"${name}" is cut off`);
    const over = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const tilesOverlap = target.querySelector('[data-tile]') && over?.closest('[data-choice]');
    if (!target.disabled && !target.contains(over) && !tilesOverlap) faults.add(`"${name}" is covered`);
  }

  const texts = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement!;
    const words = texts.currentNode.textContent!.trim();
    if (!words || holder.closest('svg') || !isSeen(holder)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { fontSize, textOverflow } = getComputedStyle(holder);
    const height = parseFloat(fontSize);
    const bounds = frames(holder).concat(holder.closest('[data-target]')?.getBoundingClientRect() ?? []);
    const cut = bounds.some((frame) => spills(range.getBoundingClientRect(), frame, 2, height * 0.3));
    if (cut && textOverflow !== 'ellipsis') faults.add(`the text "${words}" is cut off`);
    if (height < leastText - 0.5 && !forTherapist(holder))
      faults.add(`the text "${words}" is only ${Math.round(height)} px`);
  }
  return [...faults];
}

/** Runs in the page: taps what is on the stage, in an order that the seed fixes. */
export async function tapAbout([taps, seed]: readonly number[]): Promise<void> {
  for (let tap = 1; tap <= taps; tap++) {
    const targets = document.querySelectorAll<HTMLElement>('[data-stage] [data-target]:enabled:not([data-scan-last])');
    targets[(((seed + tap) ** 2 * 7919) % 101) % targets.length]?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Loads the sample clients, and gives the address of the first one's page. */
export async function openSampleClient(page: Page): Promise<string> {
  await visit(page, '/therapist?lang=en', 'html[lang="en"] main [data-target]');
  await page.getByRole('button', { name: 'Load sample clients' }).click();
  await page
    .getByRole('button', { name: /^Client A/ })
    .first()
    .click();
  await page.waitForURL(/client/);
  return new URL(page.url()).hash.slice(1);
}

/** From a session's picture schedule into its first step. */
export async function startFirstStep(page: Page): Promise<void> {
  await page.locator('[data-schedule] [data-state="next"]').click();
  await page.locator('[data-board] [data-choice]').first().waitFor();
}
