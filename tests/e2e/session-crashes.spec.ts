import { expect, test, type Page } from '@playwright/test';
import { numberFinding } from '../../src/activities/number-finding/rules';
import { groupedBy } from '../../src/therapy/measures/statistics';
import { seededRandom } from '../../src/tiles/random';
import { followRun } from './support/activity';
import { button } from './support/records';
import { client, fillDevice, lastWeek, noteBox, startStep, step, storedItems, storedRows } from './support/session';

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

test('closing the page at 50 random moments loses no finished item', async ({ page, context }) => {
  test.slow();
  await fillDevice(page, [
    client('Ana', { settings: { errorless: 'on' } }),
    lastWeek('ana', [step('counting', 1000, { level: 4 })]),
  ]);
  await page.goto('#/therapist/client/ana/start');
  await expect(page.locator('[data-schedule]')).toBeVisible();
  await page.goto('about:blank');

  const random = seededRandom(5);
  const lives: string[][] = [];
  while (lives.length < 50) {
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
    await reached;
    // The delay is the moment under test, not a wait for anything.
    await new Promise((resolve) => setTimeout(resolve, random.int(0, 40)));
    await life.close();
    lives.push(answered);
  }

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
  const { board, room } = run.twin();
  const targets = numberFinding.unfound!(board.state as never, room).length;
  await run.right();
  await run.right();
  await page.close();

  const reopened = await context.newPage();
  await endFromSchedule(reopened);
  await expect(noteBox(reopened)).toHaveValue(
    new RegExp(`2 of ${targets} independent.*${targets - 2} missed.*1 board stopped incomplete`),
  );
  const spots = (await storedItems(reopened)).map(({ spot }) => JSON.stringify(spot));
  expect(new Set(spots).size).toBe(targets);
});
