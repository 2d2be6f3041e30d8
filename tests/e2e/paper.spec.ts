import { audit } from './support/axe';
import { fillDevice, goal, sample } from './support/session';
import { expect, test } from './support/test';

test('a day’s paper data is typed with the keyboard alone, and outlasts a reload', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-10T10:00:00Z');
  await fillDevice(page, [
    sample('Pupil', { weekdays: [1] }),
    goal('pupil', 'writing', { activity: 'own:writing', medium: 'observed', name: 'Handwriting', criterion: 80 }),
  ]);
  await page.goto('#/therapist/paper?day=2026-03-02');
  const minutes = page.getByRole('textbox', { name: 'Minutes' });
  const handwriting = page.getByRole('group', { name: 'Handwriting' });
  await minutes.click();
  await page.keyboard.type('25\n7/10\n');
  await expect(handwriting).toContainText('7 of 10 (70%) · Saved');
  await audit(page, 'paper data');

  await page.reload();
  await expect(minutes).toHaveValue('25');
  await expect(handwriting.getByRole('textbox', { name: 'Missed' })).toHaveValue('3');
});
