import { expect, type Locator, type Page } from '@playwright/test';
import type { Activity } from '../../../src/activities/contract';
import { advance } from '../../../src/activities/run/advance';
import { startRun } from '../../../src/activities/run/deal';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { turnOf, type RunEvent, type RunPlan } from '../../../src/activities/run/run';

const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

type Press = (target: Locator) => Promise<void>;

/**
 * Plays the run on the page, knowing the answers from a twin that is dealt from the same seed.
 * The page must be at `pace=instant`, in the standard size unless `minSide` is given.
 */
export async function followRun(
  page: Page,
  plan: Omit<RunPlan, 'runId' | 'activity'> & { activity: Activity },
  { minSide = 48, press = ((target) => target.click()) as Press } = {},
) {
  const box = await page
    .locator('[data-board]')
    .evaluate((felt) => ({ width: felt.clientWidth, height: felt.clientHeight }));
  let run = startRun(
    { ...plan, activity: plan.activity.id, runId: 'twin' },
    { ...box, minSide, maxTiles: 55, colors: true },
    MOMENT,
  );

  const choice = (id: string) => page.locator(`[data-board="${run.board.number}"] [data-choice="${id}"]:enabled`);

  /** Tells the twin of something that was done on the page, and lets it pass the waits that follow. */
  async function tell(event?: RunEvent) {
    if (event) run = advance(run, { ...event, at: MOMENT });
    for (let next; !run.finished && (next = await nextEvent(run)).kind !== 'choose';)
      run = advance(run, { ...next, at: MOMENT });
  }

  async function choose(id: string) {
    await press(choice(id));
    await tell({ kind: 'choose', id });
  }

  const right = () => choose(turnOf(run).right[0]);

  /** A choice that would be judged a miss now, if there is one. */
  function wrongChoice() {
    const { state } = run.board;
    const isMiss = (id) => plan.activity.step(state, { kind: 'choose', id }, run.limits).response?.right === false;
    const { choices, tools } = turnOf(run);
    return choices.find((id) => !tools?.includes(id) && isMiss(id));
  }

  await tell();
  return {
    twin: () => run,
    choice,
    tell,
    choose,
    right,
    wrongChoice,
    async hint() {
      await expect(choice(turnOf(run).right[0])).toBeVisible();
      await press(page.getByRole('button', { name: 'Hint' }));
      await tell({ kind: 'hint' });
    },
    async finish() {
      while (!run.finished) await right();
    },
  };
}

/** Finishes any run at `errorless=on`, where the answer is always pointed at. */
export async function finishErrorless(page: Page, press: Press = (target) => target.click()) {
  const answer = page.locator('[data-cue="answer"]:enabled');
  const finished = page.locator('[data-finished]');
  for (;;) {
    await expect(answer.or(finished).first()).toBeVisible();
    if (await finished.isVisible()) return;
    await press(answer.first());
  }
}
