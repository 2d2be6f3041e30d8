import { auditStrictly } from './support/axe';
import { button } from './support/records';
import { fillDevice, sample } from './support/session';
import { expect, test } from './support/test';

test('a handwriting goal is not left to an activity unnoticed, and becomes one that the therapist scores', async ({
  page,
}) => {
  await fillDevice(page, [sample('Pupil')]);
  await page.goto('#/therapist/client/pupil/goal/new');
  await button(page, 'An activity in the app').click();
  await expect(page.getByLabel('Skill or activity')).toHaveValue('');
  await expect(button(page, 'Save goal')).toBeHidden();

  await page.getByLabel('Skill or activity').selectOption({ label: 'I Spy' });
  await page.getByRole('textbox', { name: 'Wording' }).fill('Will write legibly in 3 of 4 trials');
  await button(page, 'Save goal').click();
  await expect(page.getByRole('dialog')).toContainText('would be met by playing I Spy on the screen');
  await button(page, 'The activity scores it').click();
  await expect(page.getByRole('region', { name: 'Goal: I Spy' })).toContainText('Scored by I Spy on the screen');

  await button(page, 'Score it myself').click();
  await button(page, 'Trials').click();
  const goal = page.getByRole('listitem', { name: /^Write legibly/ });
  await expect(goal).toContainText('No criterion yet');
  await auditStrictly(page);
  await button(page, 'Use this').click();
  await expect(goal).toContainText('Scored by the therapist: at least 75% of trials right without a cue');

  await button(page, 'Edit goal').click();
  await expect(page.getByLabel('At least (%)')).toHaveValue('75');
  await page.getByLabel('Target date').fill('2020-01-01');
  await expect(page.getByRole('alert')).toContainText('The target date cannot be before today');
  await expect(button(page, 'Save goal')).toBeDisabled();
  await auditStrictly(page);
});
