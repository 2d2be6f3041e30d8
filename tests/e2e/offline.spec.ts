import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTIVITY_IDS, linkTo, MORE_LADDER_IDS } from '../../src/activities/ids';
import { finishErrorless } from './support/activity';
import { startHost } from './support/host';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

const QUICK = 'pace=instant&motion=none&speech=off';

async function visitOnce(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
}

/** A copy of the build with another title and other script names, as a new version has. */
function buildNextVersion(folder) {
  cpSync('dist', folder, { recursive: true });
  renameSync(join(folder, 'assets'), join(folder, 'assets-2'));
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('index.html', (page) => page.replaceAll('./assets/', './assets-2/').replace('<body', '<body id="next-version"'));
  edit('sw.js', (worker) =>
    worker.replace(/(["'`])assets\//g, '$1assets-2/').replace(/(revision:\s*["'`])/g, '$1next'),
  );
  return folder;
}

test('after one visit to a subfolder, everything works with the host gone', async ({ page }) => {
  const host = await startHost('dist');
  await visitOnce(page, host.url);
  host.stop();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.reload();

  const files = readdirSync('dist', { recursive: true }).filter(
    (file) => statSync(join('dist', file)).isFile() && !/^(sw\.js|hub\.json)$|\.woff$/.test(file),
  );
  const missing = await page.evaluate(async (paths) => {
    const found = await Promise.all(
      paths.map((path) =>
        fetch(path).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    );
    return paths.filter((_, index) => !found[index]);
  }, files);
  expect(missing).toEqual([]);

  for (const id of [...ACTIVITY_IDS, ...MORE_LADDER_IDS]) {
    await page.goto(`${host.url}#/activity/${linkTo(id, { level: 1, seed: 1 })}&lang=es&${QUICK}`);
    await expect(page.locator('[data-board] [data-choice]').first(), id).toBeVisible();
  }
  await page.goto(`${host.url}#/activity/toppling?level=1&seed=1&errorless=on&lang=en`);
  await finishErrorless(page);
  await page.goto(`${host.url}#/play?rules=family&players=clever,clever&seed=1`);
  await expect(page.locator('[data-finished]')).toBeVisible({ timeout: 90_000 });
  await page.goto(`${host.url}#/print/cards`);
  await expect(page.getByRole('button', { name: 'Print' })).toBeVisible();
  expect(errors).toEqual([]);
});

test('a new version waits until every tab is at the home screen', async ({ page, context }, testInfo) => {
  const host = await startHost('dist');
  await visitOnce(page, `${host.url}#/activity/number-finding?level=1&errorless=on&${QUICK}`);
  const idle = await context.newPage();
  await idle.goto(host.url);
  host.publish(buildNextVersion(testInfo.outputPath('next')));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting, { timeout: 120_000 }).toBe(true);

  await page.bringToFront();
  await finishErrorless(page);
  await page.evaluate(() => (location.hash = '#/settings'));
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  expect(await isWaiting()).toBe(true);

  await page.getByRole('button', { name: 'Home' }).click();
  for (const tab of [page, idle]) await expect(tab.locator('#next-version')).toContainText('Play Chicken Foot');
  host.stop();
});

test('the app can be installed, and its policy stops a request to another origin', async ({ page, request }) => {
  const other = await startHost('dist');
  await page.goto('');
  const manifest = await (await request.get(await page.locator('link[rel=manifest]').getAttribute('href'))).json();
  expect(manifest).toMatchObject({ name: 'Chicken Yard', display: 'standalone', start_url: './' });
  for (const { src } of manifest.icons) expect((await request.get(src)).headers()['content-type']).toBe('image/png');
  expect(
    await page.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'stopped',
        ),
      other.url,
    ),
  ).toBe('stopped');
  other.stop();
});

test.describe('without the worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen that fails shows a way home, and opens on the next try', async ({ page }) => {
    await page.goto('');
    await page.route('**/FreePlayScreen-*.js', (route) => route.abort());
    await page.getByRole('button', { name: 'Number finding' }).click();
    await expect(page.getByRole('alert')).toContainText('Something went wrong');
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Home' }).click()]);
    await page.getByRole('button', { name: 'Number finding' }).click();
    await expect(page.locator('[data-prompt]')).toContainText('Find');
  });
});
