import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser';
import { PRESS_UNHURRIEDLY } from '../unhurried';

/** Starts a browser for one job. A profile of its own keeps the database on disk, as it is for a user. */
export async function inBrowser<Result>(
  profile: string,
  use: (page: Page) => Promise<Result>,
  patienceMs = 60_000,
): Promise<Result> {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: QUIET_FLAGS,
    viewport: { width: 1180, height: 820 },
    locale: 'en-US',
    serviceWorkers: 'block',
    bypassCSP: true,
  });
  try {
    browser.setDefaultTimeout(patienceMs);
    await browser.addInitScript(PRESS_UNHURRIEDLY);
    return await use(browser.pages()[0] ?? (await browser.newPage()));
  } finally {
    await browser.close();
  }
}

export async function processesOf(context: BrowserContext): Promise<{ id: number; type: string }[]> {
  const session = await context.browser()?.newBrowserCDPSession();
  return (await session?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
}

/** Goes to an empty page at the app's address, which reaches its storage without running it. */
export async function goBehind(page: Page, app: string): Promise<void> {
  const address = `${app}behind`;
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(address);
}
