import { audit } from './support/axe';
import { button, download, restore } from './support/records';
import { expect, test } from './support/test';

test('minutes are set, confirmed and made up, and the month says so on the page and in its CSV', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-10T10:00:00-08:00');
  await restore(page);
  await page.goto('#/therapist/minutes?month=2026-03&client=client-z');
  const figure = (column: string) => page.locator(`td[data-column="${column}"]`).first();

  await button(page, 'Change minutes due').click();
  await page.getByLabel('Minutes due').pressSequentially('2 x 45');
  // From the 10th, on which they are entered, March has 16 days from Monday to Friday.
  await expect(figure('Due')).toHaveText('288');
  await page.getByLabel('Due from').fill('2026-03-01');
  // March has 22 days from Monday to Friday, of which the first five are a finished week.
  await expect(figure('Due')).toHaveText('396');
  await expect(figure('Difference')).toHaveText('−90');

  await button(page, 'Mark an absence').click();
  await page.getByRole('dialog').getByLabel('Day').fill('2026-03-02');
  await audit(page, 'an absence', 'dialog[open]');
  await button(page, 'School closed').click();
  await expect(figure('Absences')).toHaveText('1');

  await button(page, '45 min').click();
  await expect(figure('Given')).toHaveText('45');
  await button(page, 'More').click();
  await page.getByLabel('Another length, in minutes').fill('40');
  await button(page, 'Confirm').click();
  await page.getByRole('combobox', { name: 'Make-up' }).selectOption('Make-up for Mar 2, 2026');
  await expect(page.getByText('Made up on Mar 3, 2026.')).toBeVisible();
  await audit(page, 'a client’s log');

  await button(page, 'Back').click();
  await expect(page.getByText('1 client is 50 min short.')).toBeVisible();
  await audit(page, 'the month');
  expect((await download(page, 'CSV of totals')).text).toContain(',2026-03,40,396,90,-50,');
});
