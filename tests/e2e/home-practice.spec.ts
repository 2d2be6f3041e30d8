import type { Browser, BrowserContext, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { inflateRawSync } from 'node:zlib';
import Papa from 'papaparse';
import { ACTIVITY_IDS } from '../../src/activities/ids';
import { pack } from '../../src/therapy/home-practice/links/code';
import { moveParcel, planLink, resultsParcel } from '../../src/therapy/home-practice/links/links';
import { fixture } from '../fixtures/fixture';
import { finishErrorless } from './support/activity';
import { playRound } from './support/game';
import { BACKUP, button, chooseFile, CLIENT_NAME, CLIENT_PAGE, download, restore } from './support/records';
import { sleepUntil } from './support/session';
import { expect, makeRepeatable, test } from './support/test';

const PLAN_NAME = 'Scanning';
const step = (activity: string, amount = 3) => ({
  activity,
  level: 1,
  length: { unit: 'items', amount },
  medium: 'screen',
});

/** Assigns a saved plan to a client with these settings, and stays on the handout. */
async function assign(page: Page, steps: object[], settings: object): Promise<void> {
  const backup = JSON.parse(BACKUP);
  backup.records.find((record) => record.kind === 'client').settings = settings;
  backup.records.find((record) => record.kind === 'plan').steps = steps;
  await restore(page, JSON.stringify(backup));
  await page.goto(`${CLIENT_PAGE}/home`);
  await button(page, 'Assign practice').click();
  await page.getByRole('button', { name: PLAN_NAME }).click();
}

/** Answers as a static host does. */
const hideHub = (context: BrowserContext) =>
  context.route('**/hub.json', (route) => route.fulfill({ json: { version: 1, hub: null } }));

const shownLink = (page: Page) => page.getByLabel('The family’s link').inputValue();

/** Unpacked as the format's description says, without the app's reader. */
function contentsOf(link: string, key?: string): string {
  const [, packing, length, rest] = /#\/practice\/\w+\/([12])-(\d+)-(.*)/.exec(link)!;
  const bytes = Buffer.from(rest.slice(0, Number(length)), 'base64url');
  expect(packing).toBe(key ? '2' : '1');
  if (!key) return inflateRawSync(bytes).toString();
  const place = Buffer.from(`chicken-yard-results/${bytes.toString('hex', 0, 10)}`);
  const cipher = xchacha20poly1305(Buffer.from(key, 'base64url'), bytes.subarray(10, 34), place);
  return inflateRawSync(cipher.decrypt(bytes.subarray(34))).toString();
}

test('a step that is left open overnight goes back to the plan, as the new day’s practice', async ({ page }) => {
  await page.clock.setSystemTime('2026-03-09T12:00:00Z');
  await assign(page, [step('i-spy')], { errorless: 'on', pace: 'instant', speech: 'off' });
  await page.goto(await shownLink(page));
  await page.getByRole('button', { name: /I Spy/i }).click();
  await page.locator('[data-cue="answer"]').click();
  await sleepUntil(page, '2026-03-10T12:00:00Z');
  await expect(page.getByRole('heading', { name: 'Today’s practice' })).toBeVisible();
});

test('without a hub, a plan goes home, is played on two days, comes back twice and is filed once', async ({
  page,
  browser,
}) => {
  await hideHub(page.context());
  await assign(page, [step('i-spy')], { errorless: 'on', pace: 'instant', speech: 'off' });
  await expect(page.getByText('With a hub, they would come back by themselves.')).toBeVisible();
  await expect(page.getByText('This is a local address.')).toBeVisible();
  const planAddress = await shownLink(page);

  const home = await browser.newContext({
    timezoneId: 'America/Los_Angeles',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await makeRepeatable(home);
  await hideHub(home);
  for (const moment of ['2026-03-09T23:30:00-07:00', '2026-03-10T16:00:00-07:00']) {
    const family = await home.newPage();
    await family.clock.setSystemTime(new Date(moment));
    await family.goto(`${planAddress.replace(/(?<=#.{40})/, '%0A%20')}.`);
    await expect(family.getByRole('heading', { name: 'Today’s practice' })).toBeVisible();
    await family.getByRole('button', { name: /I Spy/i }).click();
    await finishErrorless(family);
    await button(family, 'Back to the plan').click();
    await expect(family.getByRole('heading', { name: 'All done for today!' })).toBeVisible();
  }
  const family = home.pages().at(-1)!;
  await button(family, 'Send results').click();
  await button(family, 'Copy the link').click();
  await expect(button(family, 'Link copied')).toBeVisible();
  const resultsAddress = await family.evaluate(() => navigator.clipboard.readText());
  const file = await download(family, 'Save as a file');
  await home.close();
  const { key } = JSON.parse(contentsOf(planAddress));
  for (const text of [contentsOf(planAddress), contentsOf(resultsAddress, key), contentsOf(file.text, key)]) {
    expect(text).toContain('i-spy');
    expect(text).not.toMatch(new RegExp(`Clienta|client-z|${PLAN_NAME}`));
  }

  await page.goto(resultsAddress);
  await expect(page.getByText(`Filed under ${CLIENT_NAME}, as done at home. Days: 2. New items: 6.`)).toBeVisible();
  for (const bring of [
    async () => {
      await page
        .getByLabel('Paste the family’s link')
        .fill(`Here it is:\n${resultsAddress.replace(/.{70}/g, '$&\n')}. Thanks!`);
      await button(page, 'File the results').click();
    },
    () => chooseFile(page, file.text),
  ]) {
    await page.goto(`${CLIENT_PAGE}/home`);
    await button(page, 'Results from home').click();
    await bring();
    await expect(page.getByText('already filed')).toBeVisible();
    await button(page, 'Close').click();
  }
  await expect(page.getByText('Practiced on 2 days, last on March 10, 2026.')).toBeVisible();

  const rows = Papa.parse<Record<string, string>>((await download(page, 'Export CSV')).text, { header: true }).data;
  const days = rows.filter((row) => row.home === 'yes').map((row) => `${row.time.slice(0, 10)} ${row.outcome}`);
  expect(days).toEqual([...Array(3).fill('2026-03-09 cued'), ...Array(3).fill('2026-03-10 cued')]);
});

test('through a hub, results come back by themselves and once, also after a time offline', async ({
  page,
  browser,
}) => {
  await assign(page, [step('i-spy', 2), step('i-spy', 1)], { errorless: 'on', pace: 'instant', speech: 'off' });
  await expect(page.getByText('results come back by themselves.')).toBeVisible();
  const planAddress = await shownLink(page);
  await page.goto('#/therapist');

  const home = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  await makeRepeatable(home);
  const [family, frames] = [await home.newPage(), [] as string[]];
  family.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(String(payload))));
  await family.clock.setSystemTime('2026-03-09T12:00:00Z');
  async function play(at: number) {
    await family.getByRole('button', { name: /I Spy/i }).nth(at).click();
    await finishErrorless(family);
    await button(family, 'Back to the plan').click();
  }
  await family.goto(planAddress);
  await play(0);
  await expect(family.getByText('Sent to your therapist.')).toBeVisible();
  await expect(button(page, 'Results from home 1 new')).toBeVisible();

  await home.setOffline(true);
  await play(1);
  await expect(family.getByText('Waiting to be sent: March 9.')).toBeVisible();
  await family.goto('about:blank');
  await home.setOffline(false);
  await family.goto('#/');
  async function itemsFromHome() {
    await page.goto(CLIENT_PAGE);
    const { data } = Papa.parse<Record<string, string>>((await download(page, 'Export CSV')).text, { header: true });
    return data.filter((row) => row.time?.startsWith('2026-03-09')).length;
  }
  await expect.poll(itemsFromHome).toBe(3);

  await button(family, 'Home practice').click();
  await expect(family.getByText('Sent to your therapist.')).toBeVisible();
  await button(family, 'Send results').click();
  await button(family, 'Copy the link').click();
  await expect(button(family, 'Link copied')).toBeVisible();
  const resultsAddress = await family.evaluate(() => navigator.clipboard.readText());
  await home.close();
  expect(frames.join()).toContain('"kind":"mail"');
  expect(frames.join()).not.toMatch(new RegExp(`i-spy|2026-03|${JSON.parse(contentsOf(planAddress)).key}`));

  await page.goto('#/therapist');
  await page.reload();
  await button(page, 'Results from home 1 new').click();
  await expect(button(page.getByRole('dialog'), CLIENT_NAME)).toBeVisible();
  await button(page, 'Paste a link or choose a file').click();
  await page.getByLabel('Paste the family’s link').fill(resultsAddress);
  await button(page, 'File the results').click();
  await expect(page.getByText('already filed')).toBeVisible();
  await button(page, 'Close').click();
  await expect(button(page, 'Results from home 1 new')).toBeHidden();
  expect(await itemsFromHome()).toBe(3);
});

test('an eight-step handout is one page, and another decoder reads its printed code', async ({ page }) => {
  const steps = ACTIVITY_IDS.slice(0, 8).map((id, at) => step(id, 5 + at));
  await assign(page, steps, { face: 'both', input: 'two-switch', side: 'left', cueDelay: 8, maxTiles: 12 });
  await page.getByLabel('Public address').fill('example.org/chicken-yard');
  await expect(page.getByText('This is a local address.')).toBeHidden();
  await button(page, 'español').click();
  await expect(page.getByRole('heading', { name: 'Chicken Yard en casa' })).toBeVisible();
  const link = await shownLink(page);
  expect(link).toMatch(/^https:\/\/example\.org\/chicken-yard\/#\/practice\/plan\//);
  expect(JSON.parse(contentsOf(link))).toMatchObject({ steps, settings: { lang: 'es', input: 'two-switch' } });

  for (const format of ['Letter', 'A4']) {
    const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).not.toContain(CLIENT_NAME);
  const picture = await page.getByRole('img', { name: 'Código QR' }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext('2d')!;
    pen.drawImage(bitmap, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture.toString('base64'));
  expect(jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height)?.data).toBe(link);
});

const PLAN = { id: 'abcdefabcdefabcdefab', assignedAt: '2026-03-03T10:00:00-08:00', steps: [step('number-finding')] };

test('a home link leaves the device’s settings alone and shows none of its clients', async ({ page }) => {
  await restore(page);
  const stored = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => !key.includes('/practice/') && key !== 'chicken-yard/hub-info')
        .sort(),
    );
  const before = await stored();
  await page.goto(planLink('', { ...PLAN, settings: { size: 'huge', theme: 'contrast', lang: 'es' } }));
  await expect(page.getByRole('heading', { name: 'La práctica de hoy' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'huge');
  expect(await page.content()).not.toContain(CLIENT_NAME);

  await button(page, 'Inicio').click();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'standard');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(await stored()).toEqual(before);
});

test('a link that is cut short or unpacks past the limit is refused', async ({ page }) => {
  await page.goto(planLink('', { ...PLAN, settings: {} }).slice(0, -20));
  await expect(page.getByText('This link is cut short.')).toBeVisible();
  await page.goto(`#/practice/plan/${pack(' '.repeat(5_000_000))}`);
  await expect(page.getByText('more than the 1 MB')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('practice');
});

test('targets left on a find-all board are reported even if the page is closed', async ({ page }) => {
  await page.goto(
    planLink('', { ...PLAN, steps: [{ ...PLAN.steps[0], level: 4 }], settings: { errorless: 'on', pace: 'instant' } }),
  );
  await page.getByRole('button', { name: /Number finding/i }).click();
  await page.locator('[data-cue="answer"]:enabled').first().click();
  await page.goto('about:blank');
  await page.goto('#/practice');
  await button(page, 'Send results').click();
  const [found, ...left] = JSON.parse(contentsOf((await download(page, 'Save as a file')).text)).days[0].items;
  expect(found.result).toBe('right');
  expect(left.length).toBeGreaterThan(0);
  for (const item of left) expect(item).toMatchObject({ result: 'missed', incomplete: true });
});

test('a round of the game at home is recorded turn by turn, and is not the device’s saved game', async ({ page }) => {
  const round = { activity: 'chicken-foot', length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
  await page.goto(
    planLink('', { ...PLAN, steps: [round], settings: { pace: 'instant', motion: 'none', speech: 'off' } }),
  );
  await page.getByRole('button', { name: 'Chicken Foot' }).click();
  await playRound(page);
  await button(page, 'Back to the plan').click();
  await button(page, 'Send results').click();
  const [day] = JSON.parse(contentsOf((await download(page, 'Save as a file')).text)).days;
  expect(day.steps[0].status).toBe('done');
  expect(day.items[0]).toMatchObject({ activity: 'chicken-foot', result: 'measured', step: 0 });
  await page.goto('#/play');
  await expect(page).toHaveURL(/new-game/);
});

const IPAD =
  'Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
const [DAY] = JSON.parse(fixture('results-v2.json')).days;
const KEYED = JSON.parse(contentsOf(fixture('practice-link-v2.txt')));

/** A browser with storage of its own, which calls itself an iPad, and whose share sheet takes everything. */
async function appleTab(browser: Browser, installed: boolean): Promise<Page> {
  const context = await browser.newContext({ userAgent: IPAD, permissions: ['clipboard-read', 'clipboard-write'] });
  await makeRepeatable(context);
  await context.addInitScript((standalone) => {
    const share = async ({ text, files }: ShareData) => Reflect.set(window, 'shared', text ?? (await files![0].text()));
    Object.assign(navigator, { standalone, share, canShare: () => true });
  }, installed);
  return context.newPage();
}

const shared = (page: Page) => page.evaluate(() => Reflect.get(window, 'shared') as string);

test('a plan and its unsent day are carried from Safari into the installed app, and sent from there', async ({
  browser,
}) => {
  const safari = await appleTab(browser, false);
  const settings = { errorless: 'on', pace: 'instant', speech: 'off' };
  await safari.clock.setSystemTime('2026-03-09T20:00:00Z');
  await safari.goto(planLink('', { ...KEYED, steps: [step('i-spy')], settings }));
  await expect(safari.getByText('This browser may forget your plan')).toBeVisible();
  await safari.getByRole('button', { name: /I Spy/i }).click();
  await finishErrorless(safari);
  await button(safari, 'Back to the plan').click();
  await expect(safari.getByText('Not sent yet: March 9.')).toBeVisible();
  await button(safari, 'Install the app').click();
  await button(safari, 'Copy the link').click();
  await expect(button(safari, 'Link copied')).toBeVisible();
  const copied = await safari.evaluate(() => navigator.clipboard.readText());
  await safari.context().close();

  const app = await appleTab(browser, true);
  await app.clock.setSystemTime('2026-03-14T20:00:00Z');
  await app.goto('#/');
  await app.evaluate((text) => navigator.clipboard.writeText(text), copied);
  for (const way of ['Home practice', 'Paste a link']) {
    await button(app, way).click();
    await button(app, 'Paste').click();
    await expect(app.getByText('1 day of practice so far.')).toBeVisible();
  }
  await expect(button(app, 'Install the app')).toBeHidden();
  await button(app, 'Send now').click();
  await button(app, 'Share the link').click();
  await expect(app.getByText('Every day has been sent.')).toBeVisible();
  await expect(button(app, 'Send now')).toBeHidden();
  expect(JSON.parse(contentsOf(await shared(app), KEYED.key)).days).toMatchObject([{ items: { length: 3 } }]);
  await app.context().close();
});

test('results that have outgrown a text message lead with the file', async ({ browser }) => {
  const items = Array.from({ length: 400 }, (_, at) => ({ ...DAY.items[0], id: `item-${at * 7919}` }));
  const app = await appleTab(browser, true);
  await app.goto(moveParcel('', { plans: [{ plan: KEYED, days: [{ day: { ...DAY, items }, sent: false }] }] }).link);
  await button(app, 'Send results').click();
  await expect(app.getByRole('dialog').getByRole('button')).toHaveText(['Share the file', 'Copy the link', 'Close']);
  await button(app, 'Share the file').click();
  await expect(app.getByText('Every day has been sent.')).toBeVisible();
  expect(JSON.parse(contentsOf(await shared(app), KEYED.key)).days[0].items).toHaveLength(400);
  await app.context().close();
});

test('a copied link counts as sent only when the family says so', async ({ page }) => {
  await page.goto(new URL(fixture('move-link-v1.txt')).hash);
  await button(page, 'Send results').click();
  await button(page, 'Copy the link').click();
  await button(page, 'Close').click();
  await expect(page.getByText('Not sent yet: March 3.')).toBeVisible();
  await button(page, 'Send results').click();
  await button(page, 'Copy the link').click();
  await button(page, 'I have sent it').click();
  await expect(page.getByText('Every day has been sent.')).toBeVisible();
});

test('an older assignment gains a key, and one paste says what came of each of its links', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await restore(page);
  await page.goto(`${CLIENT_PAGE}/home`);
  await button(page, 'Link and handout').click();
  const link = await shownLink(page);
  const { id, key } = JSON.parse(contentsOf(link));
  await page.goBack();
  await button(page, 'Link and handout').click();
  expect(await shownLink(page)).toBe(link);

  const newer = resultsParcel(
    'https://example.org/',
    { assignmentId: id, days: [{ ...DAY, id: 'b'.repeat(20) }] },
    key,
  ).link;
  await page.goBack();
  await button(page, 'Results from home').click();
  await page
    .getByLabel('Paste the family’s link')
    .fill(
      [
        fixture('results-link-v1.txt'),
        `${newer.slice(0, 80)}…`,
        `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(newer))}&id=1`,
        fixture('results-encrypted-v2.txt'),
        link,
        fixture('results-link-v2.txt').slice(0, 300),
      ].join('\n'),
    );
  await button(page, 'File the results').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Filed under.*They came unencrypted/,
    /^Filed under.*New items: \d+\.$/,
    /^The results for Clienta Ñ do not open with the plan’s key/,
    /^This is a plan’s own link/,
    /^This link is cut short/,
  ]);
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeInViewport();
  await button(page, 'Close').click();
  await expect(button(page, 'Link and handout')).toBeVisible();
});

test('on a phone held sideways, the lead to installing leaves the first step in view', async ({ browser }) => {
  const safari = await appleTab(browser, false);
  await safari.setViewportSize({ width: 844, height: 390 });
  for (const size of ['standard', 'huge'] as const) {
    await safari.goto(planLink('', { ...KEYED, settings: { size } }));
    await expect(safari.locator('html')).toHaveAttribute('data-size', size);
    await expect(button(safari, 'Install the app')).toBeVisible();
    await expect(safari.getByRole('button', { name: /I Spy/i })).toBeInViewport({ ratio: 0.4 });
  }
  await safari.context().close();
});
