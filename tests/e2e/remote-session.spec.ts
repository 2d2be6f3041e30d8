import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { startHub, type HubProcess } from '../../scripts/hub/process';
import { audit } from './support/axe';
import { playRound } from './support/game';
import { letIn, newDevice, stopClock, tapLine } from './support/otherScreen';
import { button } from './support/records';
import { client, csvOf, endEarly, fillDevice, lastWeek, noteBox, startStep, step, strip } from './support/session';
import { expect, test as base } from './support/test';

const NAME = 'Zebulon';
const NOTE = 'Quokkas distract him.';

const test = base.extend<{ hub: HubProcess & { folder: string } }>({
  // eslint-disable-next-line no-empty-pattern
  async hub({}, provide, { outputDir }) {
    const folder = join(outputDir, 'hub');
    const hub = await startHub({ args: ['--data', folder] });
    await provide({ ...hub, folder });
    await hub.stop();
  },
  baseURL: ({ hub }, provide) => provide(hub.url),
});
test.use({ timezoneId: 'America/Los_Angeles' });

/** A therapist at her schedule, and a client's device whose clock is a day ahead, in another zone. */
async function sitApart(page: Page, browser: Browser, steps: ReturnType<typeof step>[]) {
  const home = await newDevice(browser, 'Asia/Tokyo');
  const clocks = [
    await stopClock(home, '2026-03-04T10:00:00-08:00'),
    await stopClock(page, '2026-03-03T10:00:00-08:00'),
  ];
  const [line, herLine] = [await tapLine(home), await tapLine(page)];
  const errors: Error[] = [];
  for (const one of [page, home]) one.on('pageerror', (error) => errors.push(error));
  const settings = { size: 'large', advance: 'tap' };
  await fillDevice(page, [client(NAME, { settings }), lastWeek('zebulon', steps)]);
  await page.goto('#/therapist/client/zebulon/start?seed=7');
  const mirror = page.frameLocator('iframe');
  let ms = 0;
  return {
    home,
    line,
    herLine,
    errors,
    mirror,
    async pass(more: number) {
      ms += more;
      for (const set of clocks) await set(ms);
    },
    /** Waits until the therapist sees a board, and gives the answer that she is shown. */
    async seen(board: number) {
      const id = await mirror.locator(`[data-board="${board}"] [data-right]`).first().getAttribute('data-choice');
      return home.locator(`[data-board="${board}"] [data-choice="${id}"]`);
    },
  };
}

const cells = (rows: Record<string, string>[], ...columns: string[]) =>
  rows.map((row) => columns.map((column) => row[column]).join());

test('a remote session of three steps gives the note and CSV that were worked out beforehand', async ({
  page,
  browser,
  hub,
}) => {
  test.slow();
  const { home, line, herLine, errors, mirror, pass, seen } = await sitApart(page, browser, [
    step('counting', 3, { level: 3 }),
    step('counting', 3, { level: 3 }),
    step('chicken-foot', 1, { length: { unit: 'rounds', amount: 1 } }),
  ]);
  const next = () => button(home, 'Next').click();
  async function answer(board: number, seconds: number) {
    const right = await seen(board);
    await pass(seconds * 1000);
    await right.click();
    await next();
  }
  /** With no help from the therapist's screen: the answer at this level is the number of dots. */
  async function answerAlone(board: number, seconds: number) {
    const tile = await home.locator(`[data-board="${board}"] [data-tile]`).getAttribute('data-tile');
    await pass(seconds * 1000);
    const dots = tile!.split('-').reduce((sum, half) => sum + Number(half), 0);
    await home
      .locator('[data-choice]')
      .filter({ hasText: String(dots) })
      .click();
    await next();
  }
  const link = await letIn(page, home, 'At a distance');
  await expect(home.locator('html')).toHaveAttribute('data-size', 'large');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'standard');

  // First step: a verbal cue, the pointer, and a harder level.
  await startStep(page);
  await seen(0);
  await strip(page, 'verbal').click();
  await expect(strip(page, 'verbal')).toHaveText('1 Verbal');
  await answer(0, 2);
  const pointedAt = await seen(1);
  const spot = (await mirror.locator('[data-right]').boundingBox())!;
  const pointer = home.waitForFunction(() =>
    document.querySelector('[data-pointer]')?.getBoundingClientRect().toJSON(),
  );
  await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);
  const [{ x, y }, box] = [await (await pointer).jsonValue(), (await pointedAt.boundingBox())!];
  expect(Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2)).toBeLessThan(4);
  await expect(strip(page, 'visual')).toHaveText('1 Visual');
  await audit(page, 'watching a board');
  await answer(1, 3);
  await seen(2);
  await strip(page, 'harder').click();
  await expect(strip(page, 'dials')).toHaveText('Level 4');
  await strip(page, 'note').click();
  await page.keyboard.type(`${NOTE}\n`);
  await answer(3, 4);
  await expect(home.locator('[data-finished]')).toBeVisible();
  await next();

  // Second step: a minute offline, in which the client plays on and reloads. She gives a cue and a Skip meanwhile.
  await startStep(home);
  await expect(strip(page, 'dials')).toHaveText('Level 3');
  await seen(0);
  await line.cut();
  await strip(page, 'physical').click();
  await expect(strip(page, 'physical')).toHaveText('1 Physical');
  await strip(page, 'skip').click();
  await answerAlone(0, 25);
  await home.reload();
  await answerAlone(1, 35);
  await expect(page.locator('[data-presence=away]')).toContainText('Your client is away.');
  await expect(strip(page, 'harder')).toBeDisabled();
  line.mend();
  await expect(page.getByText('one of your taps did nothing')).toBeVisible();
  await page.reload();
  await expect(page.locator('[data-presence=here]')).toBeVisible();
  await answer(2, 5);
  await expect(home.locator('[data-finished]')).toBeVisible();
  await next();

  // Third step: two turns of the game. She ends the session while the second has not reached her.
  await expect(page.getByRole('heading', { name: 'Next: Chicken Foot' })).toBeVisible();
  await startStep(page);
  async function turn(seconds: number) {
    await home.locator('[data-playable]:enabled').first().waitFor();
    await pass(seconds * 1000);
    await playRound(home, 2);
  }
  await mirror.locator('[data-hand] [data-right]').first().waitFor();
  await strip(page, 'verbal').click();
  await expect(strip(page, 'verbal')).toHaveText('1 Verbal');
  await turn(6);
  await line.cut();
  await turn(8);
  const held = await home.evaluate(() => document.documentElement.outerHTML + JSON.stringify(sessionStorage));
  await endEarly(page);
  await page.reload();
  await expect(page.getByText('More may come from the other screen')).toBeVisible();
  line.mend();
  await expect(home.getByText('Nothing from it is kept on this device.')).toBeVisible();

  // Independent: 4, 35 and 5 s. Cued: 2 s (verbal), 3 s (the pointer) and 25 s (physical, given offline).
  await expect(noteBox(page)).toHaveValue(
    [
      'Counting: 3 of 6 independent (50%), over 2 levels of difficulty.',
      'Chicken Foot, 14 s, by touch. 2 turns, no tile tried where it did not fit. 1 verbal cue. Mean time 7 s each. Supports: playable tiles marked.',
      'March 3, 2026. Remote session, total time not yet confirmed (1 min by the clock). The client worked on a separate screen, at a distance.',
      'Skills worked on: counting to nine; play and leisure.',
      'Counting, level 3 (choose the numeral, without color), 1 min, by touch. 2 of 5 independent (40%), 3 cued. 1 verbal cue, 1 visual cue, 1 physical cue. Median response 5 s.',
      'Counting, level 4 (count to nine, close numerals), 4 s, by touch. 1 of 1 independent (100%). No cues. Median response 4 s.',
      `Observed: ${NOTE}`,
    ].join('\n'),
  );
  const rows = await csvOf(page, 'zebulon');
  expect(
    cells(rows, 'activity', 'level', 'outcome', 'response_ms', 'verbal_cues', 'visual_cues', 'physical_cues'),
  ).toEqual([
    'counting,3,cued,2000,1,0,0',
    'counting,3,cued,3000,0,1,0',
    'counting,4,independent,4000,0,0,0',
    'counting,3,cued,25000,0,0,1',
    'counting,3,independent,35000,0,0,0',
    'counting,3,independent,5000,0,0,0',
    'chicken-foot,,measured,6000,1,0,0',
    'chicken-foot,,measured,8000,0,0,0',
  ]);
  const ends = ['00:02', '00:05', '00:09', '00:34', '01:09', '01:14', '01:20', '01:28'];
  expect(cells(rows, 'time', 'other_screen')).toEqual(ends.map((end) => `2026-03-03T10:${end}.000-08:00,remote`));

  const left = await home.evaluate(async () => [
    { ...localStorage },
    { ...sessionStorage },
    await indexedDB.databases(),
  ]);
  // Every visit to the app notes the settings that its link names.
  expect(left).toEqual([{}, { 'chicken-yard/visit': '{}' }, []]);
  const { entries } = await (await home.context().newCDPSession(home)).send('Page.getNavigationHistory');
  const secret = link.split('/').at(-1)!;
  expect(entries.filter(({ url }) => url.includes(secret))).toEqual([]);

  await hub.stop();
  const files = readdirSync(hub.folder).map((file) => readFileSync(join(hub.folder, file), 'latin1'));
  const traffic = [...line.frames, ...herLine.frames].join();
  expect([files.join(), traffic, held].map(({ length }) => length > 10_000)).toEqual([true, true, true]);
  for (const text of [...files, hub.output(), traffic, held]) expect(text).not.toMatch(/Zebulon|Quokka/i);
  expect([...files, hub.output(), traffic].filter((text) => text.includes(secret))).toEqual([]);
  expect(errors).toEqual([]);
});

test('300 ms of delay on the line changes no response time', async ({ page, browser }) => {
  const { home, line, mirror, pass, seen } = await sitApart(page, browser, [step('counting', 4, { level: 3 })]);
  await letIn(page, home, 'In the room');

  /** What the client does reaches the hub only when both clocks have gone on by the delay. */
  async function delayed(ms: number, act: () => Promise<unknown>) {
    line.hold();
    await act();
    await pass(ms);
    line.release();
  }
  const script = [
    [0, 1200],
    [0, 2500],
    [300, 1200],
    [300, 2500],
  ];
  for (const [board, [delay, thinking]] of script.entries()) {
    await delayed(delay, async () => {
      await (board === 0 ? startStep(home) : button(home, 'Next').click());
      await home.locator(`[data-board="${board}"] [data-choice]:enabled`).first().waitFor();
    });
    const right = await seen(board);
    await pass(thinking - delay);
    await delayed(delay, () => right.click());
    await expect(mirror.locator('[data-right]')).toHaveCount(0);
  }
  await endEarly(page);
  await expect(home.getByText('Nothing from it is kept on this device.')).toBeVisible();
  await expect(noteBox(page)).toHaveValue(/Individual session.* The client worked on a separate screen, in person\./);
  expect(cells(await csvOf(page, 'zebulon'), 'response_ms', 'other_screen')).toEqual(
    script.map(([, thinking]) => `${thinking},in-person`),
  );
});
