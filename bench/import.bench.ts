import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { LIMITS, MEGABYTE } from '../src/therapy/import/files/sheet';
import { asWorkbook, delimited } from '../tests/therapy/import/caseload';
import { workbook } from '../tests/therapy/import/workbooks';
import { percentile, type Benchmark, type Figure } from './figure';
import { inBrowser } from './records/browser';
import { button, heading, makeLock } from './records/therapist';
import { withServedApp } from './servedApp';

const PUPILS = 500;
const RUNS = 3;
const BOUND_MS = 2000;
/** A button ignores a press that comes just after it appears. */
const SETTLING_MS = 600;

function caseloadOf(pupils: number): string[][] {
  const goal = (skill: string): string => `Given a model and one verbal cue, will ${skill} in 4 of 5 trials`;
  const rows = Array.from({ length: pupils }, (_, at) => [
    ...[`Pupil, ${at + 1}`, String(at + 1).padStart(5, '0'), `School ${at % 4}`, 'Mon/Wed', '2 x 30', '3/15/2027'],
    ...[goal('write a first name on the line'), goal('cut along a curve')],
  ]);
  return [['Student', 'ID', 'School', 'Days', 'Minutes per week', 'Review', 'Goal 1', 'Goal 2'], ...rows];
}

async function timed(act: () => Promise<unknown>, shown: Locator): Promise<number> {
  const start = performance.now();
  await act();
  // A locator's own waiting looks only twice a second.
  while (!(await shown.isVisible())) await shown.page().waitForTimeout(10);
  return performance.now() - start;
}

const choose = (page: Page, bytes: Uint8Array | string): Promise<void> =>
  page.locator('input[type=file]').setInputFiles({ name: 'caseload', mimeType: '', buffer: Buffer.from(bytes) });

async function undo(page: Page): Promise<void> {
  await button(page, 'Undo this import').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo this import' }).click();
  await page.getByText('The import was undone.').waitFor();
}

/** From choosing the file to the preview, and from the tap to the result. */
async function importOnce(page: Page, bytes: Uint8Array | string): Promise<number> {
  const submit = button(page, `Import ${PUPILS} clients`);
  const previewMs = await timed(() => choose(page, bytes), submit);
  await page.waitForTimeout(SETTLING_MS);
  const savingMs = await timed(() => submit.click(), heading(page, 'Import finished'));
  await undo(page);
  return previewMs + savingMs;
}

const measure: Benchmark = () =>
  withServedApp((app, folder) =>
    inBrowser(join(folder, 'profile'), async (page) => {
      await page.goto(`${app}#/therapist/import`);
      await choose(page, 'Name\nPupil A');
      await button(page, 'Import 1 client').click();
      await makeLock(page);
      await undo(page);

      const figures: Figure[] = [];
      const rows = caseloadOf(PUPILS);
      for (const [format, bytes] of Object.entries({ xlsx: asWorkbook(rows), CSV: delimited(',', rows) })) {
        const times: number[] = [];
        for (let run = 0; run < RUNS; run++) times.push(await importOnce(page, bytes));
        const [value, note] = [percentile(times, 0.5), `slowest ${Math.round(Math.max(...times))}`];
        figures.push({ name: `Importing ${PUPILS} pupils from ${format}`, value, unit: 'ms', atMost: BOUND_MS, note });
      }

      const refusals = [
        ['a CSV with too many rows', delimited(',', caseloadOf(LIMITS.rows)), 'goes on past row'],
        ['a workbook that unpacks to 400 MB', workbook({ A: ' '.repeat(400 * MEGABYTE) }), 'unpacks to more than'],
      ] as const;
      for (const [what, bytes, message] of refusals) {
        const value = await timed(() => choose(page, bytes), page.getByText(message));
        figures.push({ name: `Refusing ${what}`, value, unit: 'ms', atMost: BOUND_MS });
      }
      return figures;
    }),
  );

export default measure;
