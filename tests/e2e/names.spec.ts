import { button } from './support/records';
import { expect, test } from './support/test';

test('alike names are shortened to fit their seats, and still differ', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('#/new-game?pace=instant&speech=off&effects=off');
  await page.getByRole('button', { name: /Add a person/ }).click();
  for (const name of ['Alexandria Johnson', 'Alexandria Jones']) {
    await page
      .getByRole('button', { name: /^Player \d/ })
      .first()
      .click();
    await page.getByRole('dialog').getByRole('textbox').fill(name);
    await button(page, 'Done').click();
  }
  await button(page, 'Play').click();
  const drawn = () =>
    page.locator('[data-seat] [data-form]').evaluateAll((forms) => forms.map((form) => form.getAttribute('data-form')));
  await expect.poll(drawn).toEqual(['Johnson', expect.stringMatching(/^(A\. )?Jones$/)]);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(drawn).toEqual(['A. Johnson', 'A. Jones']);
});
