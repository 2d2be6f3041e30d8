import type { Page } from '@playwright/test';

/** Gives a list that grows with each error, policy violation and request to another origin, which is stopped. */
export async function watchFaults(page: Page, appUrl: string): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(`Uncaught: ${error.stack ?? error.message}`));
  page.on('crash', () => faults.push('The page crashed'));
  // What an error boundary catches, and what the policy blocks, are both written here.
  page.on('console', (message) => message.type() === 'error' && faults.push(`Logged: ${message.text()}`));
  await page.context().route(
    (url) => url.origin !== new URL(appUrl).origin,
    (route) => {
      faults.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}
