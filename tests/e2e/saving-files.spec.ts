import type { Page } from '@playwright/test';
import { audit } from './support/axe';
import { awayFromHub, becomeIpad, exportReadable } from './support/files';
import { button, chooseFile, CLIENT_NAME, CLIENT_PAGE, download, restore, topmostButton } from './support/records';
import { expect, test } from './support/test';

type Answer = 'shared' | 'AbortError' | 'NotAllowedError';

/** A share sheet that gives these answers in turn, where a tap either is always fresh or has always run out. */
async function fitShareSheet(page: Page, answers: Answer[], { isActive = true, takesFiles = true } = {}) {
  const shared: string[] = [];
  await page.exposeFunction('answerShare', (name: string) => {
    if (answers[0] === 'shared') shared.push(name);
    return answers.shift();
  });
  await page.evaluate(
    ([isActive, takesFiles]) => {
      Object.defineProperty(navigator, 'userActivation', { value: { isActive } });
      navigator.canShare = () => takesFiles;
      navigator.share = async (data) => {
        const answer = await Reflect.get(window, 'answerShare')(data?.files?.[0].name);
        if (answer !== 'shared') throw new DOMException('', answer);
      };
    },
    [isActive, takesFiles],
  );
  return shared;
}

const noBackupYet = (page: Page) => expect(page.getByText('None made here yet.')).toBeVisible();

test('a download counts as a backup only once she says that it arrived', async ({ page }) => {
  await restore(page);
  const first = await download(page, 'Save a backup');
  expect(first.name).toMatch(/^chicken-yard-backup-.*\.locked\.txt$/);
  await expect(page.getByText(first.name)).toBeVisible();
  await audit(page, 'the question after a download');
  await button(page, 'No').click();
  await expect(page.getByText('there is no new backup')).toBeVisible();
  await page.goto('#/therapist');
  await button(page, 'Back up now').click();

  await exportReadable(page);
  await noBackupYet(page);

  expect((await download(page, 'Save a backup')).name).not.toBe(first.name);
  await button(page, 'Yes, it is there').click();
  await expect(page.getByText('Last backup:')).toBeVisible();
  await page.goto('#/therapist');
  await expect(page.getByText(CLIENT_NAME)).toBeVisible();
  await expect(button(page, 'Back up now')).toBeHidden();
});

test('a client goes to a colleague under the suggested passphrase', async ({ page }) => {
  await restore(page);
  await page.goto(`${CLIENT_PAGE}/settings`);
  await button(page, 'Export this client').click();
  const field = page.getByLabel('Passphrase for this file');
  await field.fill('red hen');
  await button(page, 'Save the file').click();
  await expect(page.getByText('at least 10 characters')).toBeVisible();
  await button(page, 'Other words').click();
  const passphrase = await field.inputValue();
  const file = await download(page, 'Save the file');
  expect(file.name).toMatch(/^chicken-yard-client-[\d-]{15}-\w{8}-client-z\.json\.gz\.age$/);
  await button(page, 'Close').click();

  await page.goto('#/therapist/data');
  await noBackupYet(page);
  await chooseFile(page, file.text);
  await page.locator('dialog input[type=password]').fill(passphrase);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').last()).toContainText(CLIENT_NAME);
});

test.describe('in the app on an iPad’s Home Screen', () => {
  test.beforeEach(async ({ page }) => {
    await restore(page);
    await becomeIpad(page, 'app');
  });

  test('a slow file waits for a fresh tap, and is a backup only once the sheet has taken it', async ({ page }) => {
    const shared = await fitShareSheet(page, ['AbortError', 'shared'], { isActive: false });
    await button(page, 'Save a backup').click();
    await expect(page.getByRole('dialog', { name: 'The file is ready' })).toBeVisible();
    await audit(page, 'a file that is ready');
    await button(page, 'Save or share').click();
    await expect(page.getByRole('dialog', { name: 'The file was not saved' })).toBeVisible();
    await button(page, 'Cancel').click();
    await noBackupYet(page);

    await button(page, 'Save a backup').click();
    await button(page, 'Save or share').click();
    await expect(page.getByText('The backup is made.')).toBeVisible();
    expect(shared).toEqual([expect.stringMatching(/^chicken-yard-backup-/)]);
  });

  test('a quick file goes straight to the sheet, and one that is refused gets another tap', async ({ page }) => {
    const shared = await fitShareSheet(page, ['shared', 'NotAllowedError', 'NotAllowedError']);
    await button(page, 'Export CSV').click();
    await expect.poll(() => shared).toEqual([expect.stringMatching(/\.csv$/)]);
    await button(page, 'Export CSV').click();
    await button(page, 'Save or share').click();
    await expect(page.getByRole('dialog')).toContainText('would not share it');
  });

  test('with no sheet for the file, a download is offered and must be confirmed', async ({ page }) => {
    await fitShareSheet(page, [], { takesFiles: false });
    await button(page, 'Save a backup').click();
    await download(page, 'Try a download');
    await expect(button(page, 'Yes, it is there')).toBeVisible();
    await noBackupYet(page);
  });
});

test('records in a Safari tab are led to the installed app, and nowhere else is that said', async ({ page }) => {
  await awayFromHub(page);
  await restore(page);
  await expect(page.getByText('seven days')).toBeHidden();
  await becomeIpad(page, 'tab');
  await page.goto('#/therapist');
  await button(page, 'Move them to the app').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Add to Home Screen');
  await audit(page, 'the guided move');
  await Promise.all([page.waitForEvent('download'), topmostButton(page, 'Save a backup').click()]);
  await button(page, 'Yes, it is there').click();
  await expect(dialog).toContainText('The backup is made.');
});
