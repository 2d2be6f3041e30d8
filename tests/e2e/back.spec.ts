import type { Page } from '@playwright/test';
import { imitateSkipping, swipeBack } from './support/history';
import { keepCode, lockForm, typePassphrase } from './support/lock';
import { button } from './support/records';
import { client, endEarly, fillDevice, lastWeek, sample, startStep, step, strip } from './support/session';
import { expect, test } from './support/test';

const dialogs = (page: Page) => page.locator('dialog[open]');
const question = (page: Page) => page.getByRole('dialog', { name: 'Leave without saving?' });
const addClient = (page: Page) => button(page, 'Add client').first();

async function openCaseload(page: Page): Promise<void> {
  await page.goto('#/');
  await button(page, 'For therapists').press('Enter');
  await expect(addClient(page)).toBeVisible();
}

test.beforeEach(({ page }) => imitateSkipping(page));

test('Back closes a dialog, and no way of closing one leaves a Back that does nothing', async ({ page }) => {
  await fillDevice(page, [client('Ben')]);
  const ways = [
    () => swipeBack(page),
    () => page.keyboard.press('Escape'),
    () => button(page, 'Cancel').click(),
    () => page.reload(),
    async () => {
      await page.goto('#/settings');
      // Until the next screen has loaded, React keeps the last one as it was.
      await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
      await swipeBack(page);
    },
    async () => {
      await page.getByRole('textbox').fill('Ana');
      await page.keyboard.press('Enter');
      await page.waitForURL(/client/);
      await swipeBack(page);
    },
  ];
  for (const close of ways) {
    await openCaseload(page);
    await addClient(page).click();
    await expect(dialogs(page)).toHaveCount(1);
    await close();
    await expect(dialogs(page)).toHaveCount(0);
    await expect(addClient(page)).toBeVisible();
    await swipeBack(page);
    await expect(page).toHaveURL(/#\/$/);
  }
});

test('Back while the lock is being made asks before it drops an answer, and makes none', async ({ page }) => {
  const steps = [() => typePassphrase(page), () => keepCode(page)];
  for (const done of [0, 1, 2]) {
    await openCaseload(page);
    await addClient(page).click();
    await expect(lockForm(page)).toContainText('Step 1 of 3');
    for (const answer of steps.slice(0, done)) await answer();
    await expect(lockForm(page)).toContainText(`Step ${done + 1} of 3`);
    await swipeBack(page);
    if (done > 0) await button(page, 'Discard').click();
    await expect(dialogs(page)).toHaveCount(0);
    await swipeBack(page);
    await expect(page).toHaveURL(/#\/$/);
  }
  await page.goto('#/therapist/data');
  await expect(button(page, 'Make the lock now')).toBeVisible();
});

test('a dialog with typed text asks before Escape or Back drops it', async ({ page }) => {
  await fillDevice(page, [client('Ben')]);
  await openCaseload(page);
  await addClient(page).click();
  await page.getByRole('textbox').fill('Ana');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  for (let swipes = 1; swipes <= 5; swipes++) {
    await swipeBack(page);
    await expect(question(page)).toHaveCount(swipes % 2);
  }
  await expect(page.locator('dialog input')).toHaveValue('Ana');
  await button(page, 'Discard').press('Enter');
  await expect(dialogs(page)).toHaveCount(0);
  await expect(addClient(page)).toBeFocused();
});

test('a goal that was changed asks before it is left, and a saved one is not come back to', async ({ page }) => {
  await fillDevice(page, [client('Ana')]);
  await page.goto('#/therapist/client/ana');
  const wording = page.locator('textarea');
  async function writeGoal(): Promise<void> {
    await button(page, 'Add goal').click();
    await button(page, 'I do').click();
    await wording.fill('Finds the six');
  }
  for (const leave of [() => swipeBack(page), () => button(page, 'Back').click()]) {
    await writeGoal();
    await leave();
    await button(page, 'Keep editing').click();
    await expect(wording).toHaveValue('Finds the six');
    await leave();
    await button(page, 'Discard').click();
    await expect(page).toHaveURL(/client\/ana$/);
  }
  await writeGoal();
  await button(page, 'Trials').click();
  await button(page, 'Save goal').click();
  await expect(page).toHaveURL(/client\/ana$/);
  await swipeBack(page);
  await expect(page).toHaveURL(/client\/ana$/);
});

test('a reload asks first where it would drop typed text, and only there', async ({ page }) => {
  await fillDevice(page, [client('Ana')]);
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    return dialog.accept();
  });
  const forms = [
    { address: '#/therapist', opener: addClient(page), field: page.locator('dialog input') },
    { address: '#/therapist/client/ana/goal/new', opener: button(page, 'I do'), field: page.locator('textarea') },
  ];
  for (const { address, opener, field } of forms)
    for (const typing of [false, true]) {
      await page.goto(address);
      await opener.click();
      await (typing ? field.fill('Finds the six') : field.click());
      await page.reload();
      expect(asked.splice(0)).toEqual(typing ? ['beforeunload'] : []);
    }
});

// Unlocking after a reload is a gesture, which a sample’s session must do without.
for (const [whose, person] of [
  ['a client', client],
  ['a sample', sample],
] as const)
  test(`${whose}’s session outlasts any number of back swipes, slow or quick, and a reload`, async ({ page }) => {
    await fillDevice(page, [person('Ana'), person('Bartholomew'), lastWeek('ana', [step('colors', 5)])]);
    await page.goto('#/therapist');
    await page.getByRole('listitem').filter({ hasText: 'Ana' }).getByRole('button', { name: 'Start' }).click();
    await startStep(page);
    await strip(page, 'skip').click();
    await strip(page, 'menu').click();
    for (const swipes of [1, 1, 1, 2, 3, 1]) {
      await swipeBack(page, swipes);
      await expect(page).toHaveURL(/#\/session$/);
      await expect(page.locator('[data-board="1"]')).toBeVisible();
      await expect(dialogs(page)).toHaveCount(0);
    }

    await page.reload();
    await expect(page.locator('[data-schedule]')).toBeVisible();
    await swipeBack(page);
    await swipeBack(page);
    await startStep(page);
    await endEarly(page);
    await swipeBack(page);
    await expect(page).toHaveURL(/#\/therapist$/);
  });
