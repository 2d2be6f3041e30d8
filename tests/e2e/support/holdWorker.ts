import type { Page } from '@playwright/test';

/** Keeps the page's next worker from loading, until the function that is returned is called. */
export async function holdWorker(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/worker/, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}
