import type { Locator, Page } from '@playwright/test';
import { button } from './support/records';
import { client, fillDevice, storedRows } from './support/session';
import { expect, test } from './support/test';

/** Both presses pass for unhurried ones, and the second comes while the first is still saving, as on a slow device. */
const pressTwice = (target: Locator) =>
  target.first().evaluate(async (element: HTMLElement) => {
    element.click();
    await Promise.resolve();
    element.click();
  });

const countOf = async (page: Page, table: string) => (await storedRows(page, table)).length;

test.beforeEach(({ page }) => fillDevice(page, [client('Ana')]));

test('a button that is still saving does not save again', async ({ page }) => {
  const cases = [
    { at: '/client/ana/plans', name: 'Send home', leadsTo: /handout/, table: 'assignments' },
    { at: '/client/ana/plans', name: 'Copy', leadsTo: /plan\//, table: 'plans' },
    { at: '/client/ana/goal/new?activity=i-spy', name: 'Save goal', leadsTo: /ana$/, table: 'goals' },
    { at: '/client/ana/plans', name: 'Start', leadsTo: /session/, table: 'sessions' },
  ];
  await page.goto('#/therapist');
  await button(page, 'Add client').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Kwame');
  await pressTwice(button(page, 'Save'));
  await page.waitForURL(/client/);
  expect(await countOf(page, 'clients')).toBe(2);

  for (const { at, name, leadsTo, table } of cases) {
    await page.goto(`#/therapist${at}`);
    await pressTwice(button(page, name));
    await page.waitForURL(leadsTo);
    expect(await countOf(page, table), name).toBe(1);
  }
});

test('a removed step can be put back, and an assignment is removed only after a question', async ({ page }) => {
  await page.goto('#/therapist/client/ana/plans');
  await button(page, 'Copy').first().click();
  const steps = page.getByRole('button', { name: /^Remove / });
  const names = () => steps.evaluateAll((all) => all.map((one) => one.ariaLabel));
  await steps.first().waitFor();
  const before = await names();
  for (const left of [before.length - 1, before.length - 2]) {
    await steps.first().click();
    await expect(steps).toHaveCount(left);
  }
  for (let times = 0; times < 2; times++) await page.getByRole('button', { name: /^Put back / }).click();
  await expect.poll(names).toEqual(before);

  await page.goto('#/therapist/client/ana/plans');
  await button(page, 'Send home').first().click();
  await button(page, 'Back').click();
  await button(page, 'Remove').click();
  await button(page, 'Cancel').click();
  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(button(page, 'Link and handout')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
