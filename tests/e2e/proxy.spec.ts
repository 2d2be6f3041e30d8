import { readFileSync } from 'node:fs';
import { findBrowser, QUIET_FLAGS } from '../../scripts/find-browser';
import { freePort, startHub } from '../../scripts/hub/process';
import { hasCaddy, startCaddy } from './support/caddy';
import { button, CLIENT_PAGE, restore } from './support/records';
import { expect, makeRepeatable, test as base } from './support/test';

const NAME = 'games.test';
const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const [, SITE, COMMAND] = /```caddyfile\r?\n([^]*?)```[^]*?^chicken-yard (.*)/m.exec(MANUAL)!;

const test = base.extend({
  /** The manual's Caddyfile and command, with another host name, other ports and a scratch folder. */
  async hosted({ playwright: _playwright }, provide, testInfo) {
    const [port, hubPort] = [await freePort(), await freePort()];
    const here = (text: string) => text.replace('games.example.org', `${NAME}:${port}`).replace(':4718', `:${hubPort}`);
    const args = here(COMMAND).split(' ');
    args[args.indexOf('--data') + 1] = testInfo.outputPath('hub');
    const url = `https://${NAME}:${port}/yard/`;
    const hub = await startHub({ port: hubPort, args });
    try {
      const caddy = await startCaddy(here(SITE), url, testInfo.outputPath('caddy'));
      await provide({ url, localUrl: hub.url, stopProxy: caddy.stop });
      await caddy.stop();
    } finally {
      await hub.stop();
    }
  },
  async otherDevice({ browser }, provide) {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    await makeRepeatable(context);
    await provide(await context.newPage());
    await context.close();
  },
});

test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: [
      ...QUIET_FLAGS,
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
      // Playwright's own setting for this does not reach a service worker's script.
      '--ignore-certificate-errors',
    ],
  },
});

const skipped = !hasCaddy() && !process.env.NEED_SERVERS;

// The list of results shows a title, and not the reason for a skip.
test.describe(`behind the manual’s proxy${skipped ? ' (left out, as Caddy is not installed)' : ''}`, () => {
  test.skip(skipped);
  test.beforeAll(() => expect(hasCaddy(), 'NEED_SERVERS is set, so Caddy must be on the PATH').toBe(true));

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });

    test('the app can be installed from its subfolder, and then opens offline', async ({ page, hosted }) => {
      await page.goto(hosted.url.slice(0, -1));
      expect(page.url()).toBe(hosted.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
      expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(hosted.url);

      const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
      const { name, display, start_url: start, scope, icons } = JSON.parse(data);
      expect([errors, name, display]).toEqual([[], 'Chicken Yard', 'standalone']);
      expect([start, scope].map((path) => new URL(path, url).href)).toEqual([hosted.url, hosted.url]);
      const sizeOf = (address: string) =>
        page.evaluate(async (src) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }, address);
      const sizes = await Promise.all(icons.map(({ src }) => sizeOf(new URL(src, url).href)));
      expect(sizes).toEqual(expect.arrayContaining(['192x192', '512x512']));

      await hosted.stopProxy();
      await page.reload();
      await expect(button(page, 'Play Chicken Foot')).toBeVisible();
    });
  });

  test('a table is hosted and joined', async ({ page, otherDevice: guest, hosted }) => {
    await page.goto(`${hosted.url}#/host?rules=family&players=human,remote&speech=off`);
    const invitation = page.locator('[data-invite]');
    await expect(invitation).toContainText(`${hosted.url}#/table/`);
    await guest.goto(await invitation.innerText());
    await guest.getByLabel('Your first name').fill('Rosa');
    await guest.locator('[data-admit]').click();
    await page.locator('[data-admit]').click();
    for (const device of [page, guest]) await expect(device.locator('[data-stage] [data-tile]').first()).toBeVisible();
  });

  test.describe(() => {
    // The page's own address is loopback here, so only the hub can have told it the public one.
    test.use({ baseURL: ({ hosted }, give) => give(hosted.localUrl) });

    test('a home link has the public address, unless another was typed', async ({ page, otherDevice, hosted }) => {
      await restore(page);
      await page.goto(`${CLIENT_PAGE}/home`);
      await button(page, 'Assign practice').click();
      await page.getByRole('button', { name: 'Scanning' }).click();
      const link = page.getByLabel('The family’s link');
      const start = async () => (await link.inputValue()).split('#')[0];
      expect(await start()).toBe(hosted.url);
      await otherDevice.goto(await link.inputValue());
      await expect(otherDevice.getByRole('heading', { name: 'Today’s practice' })).toBeVisible();

      await page.getByLabel('Public address of the app').fill('clinic.example/yard');
      await page.reload();
      await expect(link).toBeVisible();
      expect(await start()).toBe('https://clinic.example/yard/');
      await page.getByLabel('Public address of the app').clear();
      await expect.poll(start).toBe(hosted.url);
    });
  });
});
