import type { Page } from '@playwright/test';
import { audit } from './support/axe';
import { button } from './support/records';
import { endEarly, fillDevice, goal, noteBox, sample, startStep, step, strip } from './support/session';
import { expect, test } from './support/test';

const ownGoal = (clientId: string, id: string, name: string, measure: string) =>
  goal(clientId, id, { activity: `own:${id}`, medium: 'observed', name, measure, criterion: 1 });
const column = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

test('a first Start leads to her own goals, where every tap counts and outlasts a reload', async ({ page }) => {
  await fillDevice(page, [
    sample('Pupil'),
    ownGoal('pupil', 'writing', 'Handwriting', 'accuracy'),
    ownGoal('pupil', 'coat', 'Coat', 'own-assistance'),
  ]);
  await page.goto('#/therapist/client/pupil/start');
  await startStep(page);
  const writing = column(page, 'Handwriting');
  await writing.getByRole('button', { name: 'Missed' }).click();
  await writing.getByRole('button', { name: 'Right' }).click({ clickCount: 3 });
  await expect(writing.getByRole('status')).toHaveText('3 of 4');
  await page.keyboard.press('u');
  await strip(page, 'verbal').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Handwriting' }).click();
  await expect(writing.getByText('Next try: Verbal 1')).toBeVisible();
  await expect(strip(page, 'skip')).toHaveCount(0);
  await audit(page, 'own goals');

  await page.reload();
  await startStep(page);
  await writing.getByRole('button', { name: 'Right' }).click();
  await expect(writing.getByRole('status')).toHaveText('2 of 4');
  await endEarly(page);
  await expect(noteBox(page)).toHaveValue(/Handwriting.*2 of 4.*1 verbal cue/s);
});

test('Done asks about a clock that is still running, and can record it', async ({ page }) => {
  await fillDevice(page, [sample('Pupil'), ownGoal('pupil', 'sitting', 'Sitting', 'own-time')]);
  await page.goto('#/therapist/client/pupil/start');
  await startStep(page);
  await button(page, 'Start').click();
  await button(page, 'Done').click();
  await button(page, 'Stop and record').click();
  await button(page, 'Finish and see the summary').click();
  await expect(noteBox(page)).toHaveValue(/^Sitting: [\d.]+ s/);
});

test('six columns for real tiles fit a tablet, and a score goes to its own client', async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  await fillDevice(page, [
    ...names.map((name) => sample(name)),
    ...names.map((name, seat) => ({
      kind: 'session',
      id: `record-${seat}`,
      updatedAt: 1,
      clientId: name.toLowerCase(),
      groupId: 'group',
      seat,
      startedAt: new Date().toISOString(),
      steps: [step('i-spy', 5, { level: 2, medium: 'tiles' })],
      items: [],
    })),
  ]);
  await page.goto('#/therapist/client/a/start');
  await startStep(page);
  await button(page, 'Ready').click();
  await column(page, 'C').getByRole('button', { name: 'Right' }).click();
  await expect(page.locator('[data-call="1"]')).toBeVisible();
  for (const name of names) {
    await expect(column(page, name)).toBeInViewport({ ratio: 0.99 });
    await expect(column(page, name).getByRole('status')).toHaveText(name === 'C' ? '1 of 1' : '0 of 0');
  }
  await audit(page, 'a group with real tiles');
  await endEarly(page);
  await expect(page).toHaveURL(/summary\/record-2$/);
});
