import { asWorkbook, delimited } from '../therapy/import/caseload';
import { audit } from './support/axe';
import { lockQuestion, makeLock, openByCode } from './support/lock';
import { expect, test } from './support/test';

/** Node has no encoder for Windows-1252, which differs from Latin-1 in these. */
const inWindows1252 = (text: string) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('€', '\x80'), 'latin1');

test('a caseload is previewed, locked, imported once from any format, and undone after a reload', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const submit = page.getByRole('form', { name: 'Preview' }).locator('[type=submit]');
  const says = (text: string) => expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();
  const choose = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'caseload', mimeType: '', buffer });

  await page.goto('/#/therapist/import');
  await choose(inWindows1252('Name;Review;Days;Goal\nO’Pupil Ñ;3/4/2027;;Will count 5 €\nPupil Z;;never;'));
  await expect(page.getByRole('row', { name: /O’Pupil Ñ/ })).toContainText('Will count 5 €');
  await expect(page.getByText('Row 3 (Pupil Z): “never” cannot be read as days of the week.')).toBeVisible();
  await submit.click();
  await expect(page.getByRole('alert')).toContainText('Choose one first');
  await audit(page, 'import preview');
  await button('April 3, 2027').click();
  await expect(page.getByRole('cell', { name: 'Apr 3, 2027' })).toBeVisible();

  await choose(Buffer.from(asWorkbook()));
  await expect(page.getByText('=1+1 <b>')).toBeVisible();
  await submit.click();
  const code = await makeLock(page);
  await expect(page.getByRole('heading', { name: 'Import finished' })).toBeVisible();
  await says('3 new clients · 4 new goals');

  await page.reload();
  await expect(lockQuestion(page)).toBeVisible();
  await openByCode(page, code);
  await page.getByRole('textbox', { name: /paste them here/ }).fill(delimited('\t'));
  await says('3 unchanged');
  await button('Start over').click();
  await button('Undo this import').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo this import' }).click();
  await says('3 clients were removed. 4 goals were removed.');
});
