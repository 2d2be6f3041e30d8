import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { keepUnlocking, lockForm, makeLock } from './lock';
import { makeQuickLock } from './quickLock';

export const CLIENT_NAME = 'Clienta Ñ';
export const CLIENT_PAGE = '#/therapist/client/client-z';
export const BACKUP = readFileSync('tests/fixtures/backup-v1.json', 'utf8');

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The first button of that name in the dialog on top, or else on the page. */
export const topmostButton = (page: Page, name: string | RegExp) =>
  page.locator('dialog[open], body:not(:has(dialog[open]))').last().getByRole('button', { name, exact: true }).first();

export async function chooseFile(page: Page, contents: string): Promise<void> {
  await page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: '', buffer: Buffer.from(contents) });
}

/** Fills the device from a backup, and stays on the screen for backups. Gives the recovery code of a lock that it made. */
export async function restoreAndLock(page: Page, contents = BACKUP, lock = makeLock): Promise<string> {
  await page.goto('#/therapist/data');
  await button(page, 'Choose a backup').hover();
  await chooseFile(page, contents);
  await button(page, 'Restore').click();
  const restored = page.getByText('Restored.');
  await expect(restored.or(lockForm(page))).toBeVisible();
  const code = (await lockForm(page).isVisible()) ? await lock(page) : '';
  await expect(restored).toBeVisible();
  return code;
}

/** For tests of something other than the lock, which from here on is opened whenever it asks. */
export async function restore(page: Page, contents = BACKUP): Promise<void> {
  await restoreAndLock(page, contents, makeQuickLock);
  await keepUnlocking(page.context());
}

export async function download(page: Page, name: string): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}
