import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser';

if (!existsSync(findBrowser() ?? chromium.executablePath())) {
  const named = process.env.CHROME_PATH;
  if (named) console.error(`CHROME_PATH names ${named}, which does not exist.`);
  else console.log('No Chrome or Chromium is installed, so Playwright will download one.');
  if (named || spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' }).status !== 0) {
    console.error('The browser tests cannot run. Install Chrome or Chromium, or set CHROME_PATH to one.');
    process.exit(1);
  }
}
