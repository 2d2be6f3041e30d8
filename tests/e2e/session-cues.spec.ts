import { playRound } from './support/game';
import { button } from './support/records';
import { client, endEarly, fillDevice, lastWeek, noteBox, startStep, step, strip } from './support/session';
import { expect, test } from './support/test';

test('cues on an item that is never finished are stated apart, also after a break', async ({ page }) => {
  await fillDevice(page, [
    client('Ana', { settings: { errorless: 'on' }, levels: { counting: 4 } }),
    lastWeek('ana', [step('counting', 5)]),
  ]);
  await page.goto('#/therapist/client/ana/start');
  await startStep(page);
  await expect(page.locator('[data-board="0"] [data-cue="answer"]')).toBeVisible();
  await strip(page, 'visual').click();
  await page.locator('[data-board="0"] [data-cue="answer"]').click();
  await expect(page.locator('[data-board="1"] [data-cue="answer"]')).toBeVisible();
  await strip(page, 'verbal').click();

  await strip(page, 'menu').click();
  await button(page, 'Leave the session').click();
  await button(page, 'Leave it open for later today').click();
  await button(page, 'Resume').click();
  await startStep(page);
  await expect(page.locator('[data-board="0"] [data-cue="answer"]')).toBeVisible();
  await strip(page, 'verbal').click();
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/1 cued\. 1 visual cue\./);
  await expect(noteBox(page)).toHaveValue(/ 2 items unfinished and not scored \(2 verbal cues\)\.$/m);
});

test('a cue that a stopped find-all board holds is stated once', async ({ page }) => {
  await fillDevice(page, [
    client('Ana', { settings: { errorless: 'on' }, levels: { 'number-finding': 4 } }),
    lastWeek('ana', [step('number-finding', 10)]),
  ]);
  await page.goto('#/therapist/client/ana/start?seed=7');
  await startStep(page);
  await page.locator('[data-cue="answer"]').click();
  await strip(page, 'verbal').click();
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/stopped before the end.* 1 verbal cue\./);
  await expect(noteBox(page)).not.toHaveValue(/unfinished/);
});

test('a cue on a turn of the game that is never played is stated apart', async ({ page }) => {
  await fillDevice(page, [
    client('Ana'),
    lastWeek('ana', [step('chicken-foot', 1, { length: { unit: 'rounds', amount: 1 } })]),
  ]);
  await page.goto('#/therapist/client/ana/start?seed=1');
  await startStep(page);
  await playRound(page, 4);
  await expect(page.getByRole('button', { name: 'Hint' })).toBeEnabled();
  await strip(page, 'physical').click();
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/^Chicken Foot.* 1 item unfinished and not scored \(1 physical cue\)\.$/m);
});
