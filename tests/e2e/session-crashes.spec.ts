import { chromium, type Page } from '@playwright/test';
import { numberFinding } from '../../src/activities/number-finding/rules';
import type { GameRecord } from '../../src/game/rules/record';
import { groupedBy } from '../../src/therapy/measures/statistics';
import { seededRandom } from '../../src/tiles/random';
import { FULL } from '../sweep';
import { followRun } from './support/activity';
import { playRound } from './support/game';
import { keepUnlocking, openByCode } from './support/lock';
import { makeQuickLock } from './support/quickLock';
import { button, restoreAndLock } from './support/records';
import {
  backupOf,
  client,
  fillDevice,
  lastWeek,
  noteBox,
  startStep,
  step,
  storedItems,
  storedRows,
} from './support/session';
import { expect, makeRepeatable, test } from './support/test';

/** Runs in the page: answers one item after another, and reports each as soon as it is answered. */
function playOn(): void {
  setInterval(() => {
    const answer = document.querySelector<HTMLElement>('[data-cue="answer"]:enabled');
    const board = answer?.closest<HTMLElement>('[data-board]')?.dataset.board;
    document.querySelector<HTMLElement>('[data-state="next"]')?.click();
    if (!answer || document.body.dataset.answered === board) return;
    document.body.dataset.answered = board;
    answer.click();
    console.info(`answered ${answer.dataset.choice}`);
  }, 5);
}

async function endFromSchedule(page: Page) {
  await page.goto('#/session');
  await button(page, 'Leave the session').click();
  await button(page, 'End it and see the summary').click();
  await expect(noteBox(page)).toBeVisible();
}

test.use({ viewport: { width: 820, height: 700 }, contextOptions: { reducedMotion: 'reduce' } });

const CLOSINGS = FULL ? 50 : 4;

test(`closing the page at ${CLOSINGS} random moments loses no finished item`, async ({ page, context }) => {
  test.slow();
  const ana = client('Ana', { settings: { errorless: 'on' } });
  const backup = backupOf([ana, lastWeek('ana', [step('counting', 1000, { level: 4 })])]);
  const code = await restoreAndLock(page, backup, makeQuickLock);
  await page.goto('#/therapist/client/ana/start');
  await expect(page.locator('[data-schedule]')).toBeVisible();
  await page.goto('about:blank');

  const random = seededRandom(5);
  const lives: string[][] = [];
  while (lives.length < CLOSINGS) {
    const life = await context.newPage();
    const answered: string[] = [];
    const wanted = random.int(1, 3);
    const reached = new Promise<void>((resolve) =>
      life.on('console', (message) => {
        const [word, choice] = message.text().split(' ');
        if (word === 'answered' && answered.push(choice!) === wanted) resolve();
      }),
    );
    await life.addInitScript(playOn);
    await life.goto('#/session', { waitUntil: 'commit' });
    await openByCode(life, code);
    await reached;
    // The delay is the moment under test, not a wait for anything.
    await new Promise((resolve) => setTimeout(resolve, random.int(0, 40)));
    await life.close();
    lives.push(answered);
  }

  await keepUnlocking(context);
  await endFromSchedule(page);
  const items = await storedItems(page);
  const runs = groupedBy(items, (item) => item.runId);
  // The last words of a closing page may go unheard, so a run can hold more than was reported, and never less.
  const kept = runs.map((run, at) => run.slice(0, lives[at]?.length).map((item) => item.responses[0]!.choice));
  expect(kept).toEqual(lives);
  expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
  expect(await storedRows(page, 'sessions')).toHaveLength(2);
  await expect(noteBox(page)).toHaveValue(new RegExp(`of ${items.length} independent`));
});

test('a find-all board that a closing page cuts off is reported as incomplete', async ({ page, context }) => {
  await fillDevice(page, [client('Ana'), lastWeek('ana', [step('number-finding', 18, { level: 4 })])]);
  await page.goto('#/therapist/client/ana/start?seed=3');
  await startStep(page);
  const run = await followRun(page, { activity: numberFinding, level: 4, seed: 3 });
  const { board, limits } = run.twin();
  const targets = numberFinding.unfound!(board.state as never, limits).length;
  await run.right();
  await run.right();
  await page.close();

  const reopened = await context.newPage();
  await endFromSchedule(reopened);
  await expect(noteBox(reopened)).toHaveValue(
    new RegExp(`2 of ${targets} independent.*${targets - 2} missed.*1 search stopped before the end`),
  );
  const spots = (await storedItems(reopened)).map(({ spot }) => JSON.stringify(spot));
  expect(new Set(spots).size).toBe(targets);
});

test('a browser that is killed in a session’s game carries on at the same move, with no turn doubled', async ({
  baseURL,
  launchOptions,
}) => {
  async function launch() {
    const options = { ...launchOptions, baseURL, locale: 'en-US', serviceWorkers: 'block' } as const;
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), options);
    await makeRepeatable(context);
    return { context, page: await context.newPage() };
  }
  async function stored(page: Page) {
    await expect(page.getByRole('button', { name: 'Hint' })).toBeEnabled();
    const [game] = await storedRows<{ match: GameRecord }>(page, 'games');
    const turns = game!.match.rounds[0]!.moves.filter(({ by, draw }) => by === 0 && !draw).length;
    const hand = await page
      .locator('[data-hand] [data-tile]')
      .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
    return { turns, hand, items: (await storedItems(page)).length };
  }

  const first = await launch();
  const game = step('chicken-foot', 1, { length: { unit: 'rounds', amount: 1 }, dials: { rules: 'tin' } });
  await fillDevice(first.page, [client('Ana'), lastWeek('ana', [game])]);
  await first.page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(first.page);
  await playRound(first.page, 8);
  const before = await stored(first.page);
  expect(before.turns).toBeGreaterThan(2);

  const { processInfo } = await (
    await first.context.browser()!.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  const second = await launch();
  await keepUnlocking(second.context);
  await second.page.goto('#/session');
  await startStep(second.page);
  expect(await stored(second.page)).toEqual(before);
  await playRound(second.page, 4);
  const after = await stored(second.page);
  expect([after.turns > before.turns, after.items]).toEqual([true, after.turns]);
  await second.context.close();
});
