import type { Page } from '@playwright/test';
import { button, download } from './records';

/** Every record as a readable file, from the screen for backups. */
export async function exportReadable(page: Page): Promise<{ name: string; text: string }> {
  await button(page, 'Other ways to export').click();
  await button(page, 'Export a readable file').click();
  const file = await download(page, 'Save it readable');
  await button(page, 'Close').click();
  return file;
}

/** Sync then does not start by itself. */
export async function awayFromHub(page: Page): Promise<void> {
  await page.route('**/hub.json', (route) => route.fulfill({ json: { version: 1, hub: { reachable: true } } }));
}

/** Has the page take itself for an iPad's, now and after a reload. An iPad is never the hub's own machine. */
export async function becomeIpad(page: Page, as: 'tab' | 'app'): Promise<void> {
  function pretend(standalone: boolean): void {
    const userAgent =
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15';
    for (const [name, value] of Object.entries({ userAgent, maxTouchPoints: 5, standalone }))
      Object.defineProperty(navigator, name, { value, configurable: true });
  }
  await awayFromHub(page);
  await page.addInitScript(pretend, as === 'app');
  await page.evaluate(pretend, as === 'app');
}
