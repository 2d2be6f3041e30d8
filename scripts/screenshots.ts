import { chromium, type Browser, type Page } from '@playwright/test';
import { buildCommand, withSite } from '../bench/hub/site';
import { nextTap } from '../bench/page/nextTap';
import { findBrowser, QUIET_FLAGS } from './find-browser';

const GAME = '#/play?rules=quick&players=human,steady,steady&seed=12&pace=instant';

async function playUntil(page: Page, laid: number): Promise<void> {
  for (;;) {
    const next = await nextTap(page);
    if (next.over || (next.laid >= laid && next.lifts)) return;
    await page.mouse.click(next.x, next.y);
  }
}

async function openSampleClient(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Load sample clients' }).click();
  await page.getByText('Client A', { exact: true }).first().click({ timeout: 120_000 });
}

async function openThursday(page: Page): Promise<void> {
  await page.clock.setFixedTime('2026-03-12T10:00');
  await page.reload();
  await page.getByRole('button', { name: 'Load sample clients' }).click();
  await page.getByText('Thursday group').waitFor({ timeout: 120_000 });
}

/** A player who has played for about a week. */
async function growYard(page: Page): Promise<void> {
  const since = (keys: readonly (string | number)[]): object =>
    Object.fromEntries(keys.map((key) => [key, '2026-01-01']));
  const hens = [0, 1, 2, 3, 4];
  const things = [
    'same-3',
    'touch-3',
    'touch-5',
    'hear-2',
    'hear-5',
    'more-far',
    'color-match',
    'match-end',
    'sprout:how-many',
  ];
  const kept = { hatched: since(hens), seen: since([...things, ...hens.map((hen) => `hen:${hen}`)]) };
  const player = JSON.stringify({ kind: 'player', id: 'first', updatedAt: 0, stamps: { '*': '' }, ...kept });
  await page.evaluate(`localStorage.setItem('chicken-yard/players/player/first', ${JSON.stringify(player)})`);
  await page.reload();
}

function newPage(browser: Browser | null): Promise<Page> {
  if (!browser) throw new Error('The browser has closed.');
  return browser.newPage({
    viewport: { width: 1180, height: 820 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
}

async function watchAnotherScreen(page: Page): Promise<void> {
  // The app takes a press that comes sooner for a tremor's second tap.
  const press = (name: string): Promise<void> =>
    page.waitForTimeout(1000).then(() => page.getByRole('button', { name, exact: true }).click());
  await openSampleClient(page);
  await press('Start session');
  await press('Another screen');
  await press('At a distance');
  await (await newPage(page.context().browser())).goto(await page.locator('[data-invite]').innerText());
  await page.locator('[data-admit]').waitFor();
  await press('Let in');
  await press('Start');
}

const PICTURES: Record<string, [address: string, prepare?: (page: Page) => Promise<void>]> = {
  home: ['#/'],
  yard: ['#/yard', growYard],
  game: [GAME, (page) => playUntil(page, 7)],
  activity: ['#/activity/i-spy?level=4&seed=3'],
  'large-print': [`${GAME}&size=huge&theme=contrast&look=plain`, (page) => playUntil(page, 2)],
  ladder: ['#/therapist/skills/visual-closure'],
  today: ['#/therapist', openThursday],
  client: ['#/therapist', openSampleClient],
  remote: ['#/therapist', watchAnotherScreen],
};

async function takePictures(app: string, names: string[]): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  for (const [name, [address, prepare]] of Object.entries(PICTURES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const page = await newPage(browser);
    await page.goto(app + address, { waitUntil: 'networkidle' });
    await prepare?.(page);
    await page.waitForTimeout(3000);
    await page.screenshot({ path: `docs/pictures/${name}.png` });
    await page.close();
  }
  await browser.close();
}

buildCommand({ withApp: true });
await withSite('sqlite', async (site) => takePictures((await site.startHub()).url, process.argv.slice(2)), {
  behindProxy: false,
});
