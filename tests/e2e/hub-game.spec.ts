import type { Browser, Page } from '@playwright/test';
import { startHub } from '../../scripts/hub/process';
import { nextTap } from '../../scripts/next-tap';
import type { Settings } from '../../src/settings/schema';
import { Logs } from '../../src/hub/database/logs';
import { openStore } from '../../src/hub/database/open';
import { deviceOf, Judge } from '../hub/support/secrets';
import { audit } from './support/axe';
import { catchUp } from './support/catchUp';
import { prompt } from './support/game';
import { METHODS } from './support/methods';
import { topmostButton } from './support/records';
import { lastingFaults, STILL } from './support/screens';
import { expect, makeRepeatable, test } from './support/test';

const OFFLINE_MS = 60_000;

/** A browser of its own, with a record of every frame that the hub sends it. */
async function arrive(browser: Browser, address: string, width: number, height: number, size: Settings['size']) {
  const context = await browser.newContext({ viewport: { width, height } });
  await makeRepeatable(context);
  const page = await context.newPage();
  const frames: string[] = [];
  const errors: Error[] = [];
  /** The tiles in the page at some moments, each with the last entry that the page had heard of. */
  const sightings: { number: number; tiles: (string | null)[] }[] = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
  await page.goto(address);

  async function check(state: string) {
    await catchUp(page);
    // A shout may lie over the small map for a moment.
    await expect(page.locator('[data-call]')).toHaveCount(0);
    // The felt's tiles are as large as a table of that size allows.
    expect.soft(await lastingFaults(page, size, { tile: 0 }), state).toEqual([]);
    await audit(page, state, (await page.locator('dialog[open]').count()) > 0 ? 'dialog[open]' : undefined);
  }

  async function noteTiles() {
    await page.locator('[data-stage] [data-tile]').first().waitFor();
    const tiles = await page
      .locator('[data-tile]')
      .evaluateAll((all) => all.map((one) => one.getAttribute('data-tile')));
    const news = frames.findLast((frame) => frame.startsWith('42["news"'))!;
    sightings.push({ number: JSON.parse(news.slice(2))[1].number, tiles });
  }

  const press = (name: string | RegExp) => topmostButton(page, name).click();
  const token = () => page.evaluate(() => JSON.parse(localStorage.getItem('chicken-yard/hub-token')!).token);
  return { context, page, frames, errors, sightings, check, noteTiles, press, token };
}

/** Each of these people taps through their turns, until the first one's page shows `sign`. */
async function playUntil(sign: string, ...pages: Page[]): Promise<void> {
  for (let looks = 0; (await pages[0].locator(sign).count()) === 0; looks++) {
    expect(looks, `looks before ${sign}`).toBeLessThan(2000);
    for (const page of pages) {
      // Both are read in one go, since the sign can come from the hub at any moment.
      const unlessThere = `${page === pages[0]} && document.querySelector(${JSON.stringify(sign)})`;
      const tap = await page.evaluate<ReturnType<typeof nextTap>>(`${unlessThere} ? undefined : (${nextTap})()`);
      if (typeof tap === 'object') await page.mouse.click(tap.x, tap.y);
      await catchUp(page);
    }
  }
}

/** Runs in the page. A shout is soon gone, so each is noted as it appears. */
function noteShouts(): (string | undefined)[] {
  const noted: (string | undefined)[] = [];
  const note = () => noted.push(document.querySelector('[data-call]')?.textContent);
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  return noted;
}

const MY_TURN = '[data-my-turn] [data-stage]:not([aria-disabled])';
const totals = (page: Page) => page.locator('[data-finished="game"] [data-total]');

test('a tablet, a phone, a television and a hen play through a reload, a lost line and a crash', async ({
  browser,
}, info) => {
  test.slow();
  const folder = info.outputPath('hub');
  const args = ['--data', folder];
  let hub = await startHub({ args });
  try {
    const game = 'rules=family&players=human,remote,easy';
    const host = await arrive(browser, `${hub.url}#/host?${game}&${STILL}`, 820, 1180, 'standard');
    const link = (await host.page.locator('[data-invite]').textContent())!;
    const table = link.split('/').at(-1)!;
    const tv = await arrive(browser, `${link}?${STILL}`, 1920, 1080, 'standard');
    const phone = await arrive(browser, `${hub.url}#/join?size=huge&lang=es&${STILL}`, 375, 667, 'huge');
    const everyone = [host, tv, phone];

    await test.step('the television joins by the link, and the phone by the code', async () => {
      await tv.press('Use this screen as the table');
      await host.page.locator('[data-admit]').click();
      await expect(host.page.locator('[data-admit]')).toHaveCount(0);
      await phone.page.getByRole('textbox').fill((await host.page.getByText(/^\d{3}\s\d{3}$/).textContent())!);
      await phone.page.keyboard.press('Enter');
      await phone.page.locator('[data-admit]').waitFor();
      await phone.page.getByRole('textbox').fill('Abuela');
      await phone.page.locator('[data-admit]').click();
      await host.page.locator('[data-admit]').click();
      await expect(tv.page.locator('[data-seat]')).toHaveCount(3);
      await expect(tv.page.locator('[data-hand], [data-yard], [data-hint]')).toHaveCount(0);
    });

    await test.step('a reload resumes the same turn', async () => {
      await playUntil(MY_TURN, phone.page, host.page);
      await playUntil(MY_TURN, host.page, phone.page);
      for (const one of everyone) await one.noteTiles();
      await host.page.reload();
      await host.page.locator(MY_TURN).waitFor();
      await host.page.locator('[data-hand] [data-tile]').first().waitFor();
      await host.noteTiles();
      const [before, after] = host.sightings;
      expect(after.number).toBe(before.number);
    });

    await test.step('a reaction is shown in each language', async () => {
      await phone.press('Pausa');
      await phone.check('the pause menu');
      const shouts = await Promise.all([host, tv].map(({ page }) => page.evaluateHandle(noteShouts)));
      await phone.press('¡Hola!');
      for (const noted of shouts) await expect.poll(() => noted.jsonValue()).toContain('Hello!');
    });

    await phone.context.setOffline(true);
    const minute = new Promise((resolve) => setTimeout(resolve, OFFLINE_MS));
    await expect(prompt(phone.page)).toHaveText('Reconectando…');
    await expect(tv.page.locator('[data-seat="1"]')).toContainText('Away');
    const heard = phone.frames.length;

    await test.step('the host plays by switch, and then lends the seat that play waits for', async () => {
      await phone.check('a lost line');
      for (const name of ['Pause', 'Settings']) await host.press(name);
      await host.check('the settings');
      await host.press('Two switches');
      for (const name of ['Done', 'Keep playing']) await host.press(name);
      const { choose } = await METHODS['two-switch'](host.page);
      await choose(host.page.locator('[data-hand] [data-playable]').first());
      await expect(prompt(tv.page)).toHaveText('Waiting: Abuela is away');
      await tv.check('the table, with someone away');
      await host.check('the offer of a hen');
      await choose(topmostButton(host.page, 'Let a hen play for Abuela'));
      await expect(tv.page.locator('[data-seat="1"]')).toContainText('Hen plays');
      await host.page.evaluate(() => (location.hash += '?input=touch'));
    });

    await test.step('the hub is killed and restarted, and a move made meanwhile counts', async () => {
      await host.page.locator(MY_TURN).waitFor();
      await expect(prompt(tv.page)).toHaveText('Player 1 is playing');
      await hub.stop('SIGKILL');
      await expect(prompt(host.page)).toHaveText('Reconnecting…');
      const count = tv.page.locator('[data-seat="0"] b');
      const before = (await count.textContent())!;
      await playUntil('[data-stage][aria-disabled]', host.page);
      hub = await startHub({ args, port: hub.port, seed: 2 });
      await expect(host.page.locator('[data-stage][aria-disabled]')).toHaveCount(0);
      await expect(count).not.toHaveText(before);
    });

    await test.step('the others play two rounds', async () => {
      await playUntil('[data-finished]', host.page);
      await tv.page.locator('[data-finished]').waitFor();
      await tv.check('the end of a round on the table');
      for (const name of ['More', 'Players']) await host.press(name);
      await host.check("the host's list of players");
      await host.page.keyboard.press('Escape');
      await expect(host.page.locator('dialog[open]')).toHaveCount(1);
      await host.press('Close');
      for (const sign of ['[data-finished]', MY_TURN]) {
        await host.press('Next round');
        await host.page.locator('[data-stage]').waitFor();
        await playUntil(sign, host.page);
      }
    });

    await test.step('the phone comes back to the round that it missed, and takes its seat back', async () => {
      await minute;
      expect(phone.frames).toHaveLength(heard);
      await phone.context.setOffline(false);
      await expect(phone.page.locator('[data-finished]')).toContainText('Ronda 1 de 3');
      await phone.check('the end of a round that was missed');
      await phone.press('Otra ronda');
      await expect(prompt(phone.page)).toHaveText('Una gallina juega por ti');
      await phone.check('a seat that is lent');
      await phone.press('Volver a mi sitio');
      await expect(tv.page.locator('[data-seat="1"]:not([data-marked])')).toBeVisible();
      await playUntil(MY_TURN, phone.page, host.page);
      await phone.check('my turn');
      for (const one of everyone) await one.noteTiles();
    });

    await test.step('all three end with the same scores, and one tap starts a rematch', async () => {
      await playUntil('[data-finished]', host.page, phone.page);
      await expect(totals(host.page)).toHaveCount(3);
      const scores = await totals(host.page).allTextContents();
      for (const { page } of [tv, phone]) await expect(totals(page)).toHaveText(scores);
      await phone.press('Jugar otra vez');
      await phone.page.locator('[data-hand]').waitFor();
      await tv.page.locator('[data-yard-count]').waitFor();
      await expect(totals(host.page)).toHaveText(scores);
      await host.press('Play again');
      await host.page.locator('[data-hand]').waitFor();
    });

    await test.step('no device was sent, or showed, what its seat may not know', async () => {
      const devices = await Promise.all(everyone.map(async ({ token }) => deviceOf(table, await token())));
      await hub.stop();
      const store = await openStore({ folder });
      const log = await new Logs(store.database).after(table, 0);
      await store.database.destroy();
      const judge = new Judge(
        table,
        log.map(({ body }) => body),
      );
      for (const [at, { frames, sightings, errors }] of everyone.entries()) {
        const pages = sightings.map((seen) => JSON.stringify({ table, standing: 'in', ...seen }));
        expect(frames.length).toBeGreaterThan(20);
        expect([...frames, ...pages].flatMap((text) => judge.leaksIn(text, devices[at]))).toEqual([]);
        expect(errors).toEqual([]);
      }
      // The judge is awake: the phone's own hand would be a leak on the television.
      expect(phone.frames.flatMap((frame) => judge.leaksIn(frame, devices[1]))).not.toEqual([]);
    });
  } finally {
    await hub.stop('SIGKILL');
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
});
