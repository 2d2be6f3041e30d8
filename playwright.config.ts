import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/find-browser';

const port = Number(process.env.TEST_PORT ?? 4719);
const build = process.env.SKIP_BUILD ? '' : 'npm run build && ';
const hub = 'node --import ./scripts/hub/seededDeals.mjs --import ./scripts/hub/cachedAssets.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting for frames, so two cores have room for a third.
  workers: Number(process.env.TEST_WORKERS ?? 3),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1180, height: 820 },
    locale: 'en-US',
    // Midnight ends an open session, so tests that start shortly before it are moved two hours west.
    timezoneId: new Date().getUTCHours() === 23 ? 'Etc/GMT+2' : 'UTC',
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS },
  },
  webServer: {
    command: `${build}${hub} dist-command/chicken-yard.js --port ${port} --data test-results/hub-${port}`,
    port,
    timeout: 180_000,
  },
});
