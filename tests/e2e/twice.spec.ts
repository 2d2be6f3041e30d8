import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { ACTIVITY_IDS, linkTo, partsOfId } from '../../src/activities/ids';
import { isSwept } from '../sweep';
import { finishErrorless, followRun } from './support/activity';
import { handTile, playRound, resume } from './support/game';
import { lockForm, PASSPHRASE, PIN } from './support/lock';
import { button } from './support/records';
import { STILL } from './support/screens';
import { client, fillDevice, lastWeek, noteBox, step, storedItems, storedRows, strip } from './support/session';
import { staged } from './support/staged';
import { expect, test } from './support/test';
import { doublePresser } from './support/twice';

const NUDGES = /^(Move|Turn) (left|right)$/;

for (const by of ['finger', 'Enter'] as const)
  test(`every press of a round with secret hands counts once, by ${by}`, async ({ page }) => {
    const { press, pressAt, doubled } = await doublePresser(page, by);
    await page.goto(`#/play?rules=quick&players=human,easy,human&seed=10&${STILL}`);
    await playRound(page, 3, pressAt);
    for (const name of ['Pause', 'Keep playing']) await press(button(page, name));
    await playRound(page, Infinity, pressAt);
    await press(button(page, 'Next round'));
    await expect(page.locator('[data-finished]')).toHaveCount(0);
    expect(doubled).toEqual([]);
  });

test('every press in counting a hand counts once, and the last answer leads to the winner', async ({ page }) => {
  const { press, doubled } = await doublePresser(page);
  const supports = [{ hand: 'open' }, { hand: 'open', counting: 'touch' }] as const;
  await resume(
    page,
    staged('6-6 6-2 6-4 | 6-1 6-3 2-3', { moves: 4, people: 2, rules: { rounds: 1 }, supports }),
    STILL,
  );
  await press(handTile(page, '4-6'));
  await press(page.locator('[data-needs="6"]:not([data-barred])').first());
  const toCount = page.getByRole('button', { name: /^(Dot|Keep counting)$/, disabled: false }).first();
  await toCount.waitFor();
  const sums = page.locator('[data-sum]:enabled');
  for (let tries = 0; await page.locator('[data-next]').isHidden(); tries++) {
    while (await toCount.isVisible()) await press(toCount);
    await press(sums.nth(tries % (await sums.count())));
  }
  await expect(page.locator('[data-finished="game"]')).toContainText('Seat 0');
  expect(doubled).toEqual([]);
});

// Every activity is played. The ladders are many and much alike, so a third stand for them.
for (const activity of ACTIVITIES_AND_LADDERS.filter(({ id }, at) => !partsOfId(id).ladder || isSwept(at, 3)))
  test(`${activity.id} is finished, and every press counts once, but for nudges`, async ({ page }) => {
    const { press, doubled } = await doublePresser(page);
    if (ACTIVITY_IDS.slice(0, ACTIVITY_IDS.indexOf('turning')).includes(activity.id)) {
      const items = activity.dials.items.find((length) => length >= 2);
      await page.goto(`#/activity/${activity.id}?level=3&seed=7&items=${items}&${STILL}`);
      const run = await followRun(page, { activity, level: 3, seed: 7, changes: { items } }, { press });
      const lesson = page.locator('[data-feedback="teach"]');
      await run.hint();
      await expect(lesson).toBeVisible();
      const tip = await lesson.textContent();
      while (!run.wrongChoice()) await run.right();
      await run.choose(run.wrongChoice());
      await expect(lesson).not.toHaveText(tip);
      await run.finish();
      await expect(page.locator('[data-finished]')).toContainText('A new chicken has hatched!');
    } else {
      await page.goto(`#/activity/${linkTo(activity.id, { level: 1, seed: 7, items: 1 })}&errorless=on&${STILL}`);
      await finishErrorless(page, press);
    }
    await press(button(page, 'Again'));
    await expect(page.locator('[data-board]')).toBeVisible();
    expect(doubled.filter((label) => !NUDGES.test(label))).toEqual([]);
  });

test('every press in making and opening the lock counts once', async ({ page }) => {
  const { press, doubled } = await doublePresser(page);
  const pressAll = async (...names: string[]) => {
    for (const name of names) await press(button(page, name).last());
  };
  await page.goto('#/therapist');
  await pressAll('Add client');
  for (const label of [/^Passphrase \(/, 'Passphrase again']) await page.getByLabel(label).fill(PASSPHRASE);
  await pressAll('Next');
  const code = (await page.locator('[data-recovery]').textContent())!;
  await lockForm(page).getByRole('textbox').fill(code);
  await pressAll('Next');
  await page.getByText('Choose four digits').waitFor();
  await page.keyboard.type(PIN + PIN);
  await page.getByLabel('Name or alias').waitFor();
  await pressAll('Cancel', 'Lock', 'Forgot the PIN?', 'Use the recovery code');
  await lockForm(page).getByRole('textbox').fill(code);
  await pressAll('Open', 'Keep my old passphrase', 'Lock', 'Forgot the PIN?', 'Use the recovery code');
  await pressAll('I have neither', 'Start afresh');
  await expect(button(page, 'Open that caseload')).toHaveCount(1);
  expect(doubled).toEqual([]);
});

test('every press in a session counts once, but for counters, and its records hold only what happened', async ({
  page,
}) => {
  const { press, doubled } = await doublePresser(page);
  const pressAll = async (...names: (string | RegExp)[]) => {
    for (const name of names) await press(page.getByRole('button', { name, exact: true }).last());
  };
  const steps = [step('counting', 2), step('colors', 3, { medium: 'tiles' }), step('stacking', 1, { medium: 'tiles' })];
  await fillDevice(page, [client('Ana', { settings: { errorless: 'on' } }), lastWeek('ana', steps)]);
  await page.goto('#/therapist/client/ana/start?seed=1');

  await pressAll('Start');
  for (const command of ['verbal', 'skip', 'fold', 'fold']) await press(strip(page, command));
  await finishErrorless(page, press);
  await pressAll('Next', 'Start', 'Ready', 'Right', 'Missed', 'Right', 'Next');
  await pressAll('Start', 'Ready', 'Left', 'Start the clock');
  await press(page.locator('[aria-keyshortcuts="1"]'));
  await pressAll('Stop the clock', 'Save this trial', 'Next', 'Finish and see the summary');
  await expect(noteBox(page)).toHaveValue(/2 of 3 independent[^]*1 trial, best count 2/);
  expect((await storedItems(page)).filter(({ medium }) => medium === 'tiles')).toHaveLength(4);

  await page.goto('#/therapist/plans');
  await press(page.getByRole('button', { name: /^Copy/ }).first());
  await expect.poll(async () => (await storedRows(page, 'plans')).length).toBe(1);
  expect(doubled).toEqual([expect.stringContaining('Verbal'), 'One more']);
});
