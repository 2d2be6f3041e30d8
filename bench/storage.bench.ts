import { chromium, type Locator, type Page } from '@playwright/test';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, QUIET_FLAGS } from '../scripts/find-browser';
import { BACKUP_LIMIT } from '../src/storage/backup/format';
import { percentile, type Figure } from './figure';
import { CLIENTS, writeCaseload } from './largeCaseload';
import { withServedApp } from './servedApp';

/** `BENCH_ITEMS=50000` runs the small case alone. */
const SIZES = (process.env.BENCH_ITEMS ?? '50000,500000').split(',').map(Number);
const PASSPHRASE = 'benchmark';

/** Notes the longest wait between ticks of the page's timer, and each value that a progress bar shows. */
const WATCHER = `{
  window.watched = { stall: 0, shares: new Set() };
  let last = performance.now();
  setInterval(() => {
    watched.stall = Math.max(watched.stall, performance.now() - last);
    last = performance.now();
    watched.shares.add(document.querySelector('progress')?.value ?? 0);
  }, 20);
}`;

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

interface Job {
  seconds: number;
  stall: number;
  shares: number;
}

async function watch(page: Page, work: () => Promise<unknown>): Promise<Job> {
  await page.evaluate('watched.stall = 0; watched.shares.clear()');
  const started = performance.now();
  await work();
  const seconds = (performance.now() - started) / 1000;
  return {
    seconds,
    ...(await page.evaluate<Omit<Job, 'seconds'>>('({ stall: watched.stall, shares: watched.shares.size })')),
  };
}

/** From a fresh page load until `ready` holds, by the page's own clock. The median of three. */
async function openingTime(page: Page, address: string, ready: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) {
    await page.goto('about:blank');
    await page.goto(address, { waitUntil: 'commit' });
    times.push(Number(await (await page.waitForFunction(`(${ready}) && performance.now()`)).jsonValue()));
  }
  return percentile(times, 0.5);
}

async function runJobs(page: Page, path: string): Promise<Record<string, Job>> {
  let saved = '';
  const save = (name: string): Promise<Job> =>
    watch(page, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
      saved = await download.path();
    });
  const open = (file: string, passphrase?: string): Promise<Job> =>
    watch(page, async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      if (passphrase) {
        await page.locator('dialog input').fill(passphrase);
        await button(page, 'Open').click();
      }
      await button(page, 'Restore').click();
      await page.getByText('Restored.').waitFor();
    });

  const restore = await open(path);
  const backup = await save('Save a backup');
  await page.getByRole('checkbox', { name: 'Protect it' }).click();
  for (const field of await page.locator('input[type=password]').all()) await field.fill(PASSPHRASE);
  return {
    restore,
    backup,
    'backup with a passphrase': await save('Save a backup'),
    'restore with a passphrase, on the full device': await open(saved, PASSPHRASE),
    CSV: await save('Export CSV'),
  };
}

async function measure(
  app: string,
  folder: string,
  items: number,
): Promise<{ figures: Figure[]; jobs: Record<string, Job> }> {
  const path = join(folder, `${items}.json`);
  await writeCaseload(path, items);
  // A profile of its own keeps the database on disk, as it is for a user.
  const browser = await chromium.launchPersistentContext(join(folder, `profile-${items}`), {
    executablePath: findBrowser(),
    args: QUIET_FLAGS,
    viewport: { width: 1180, height: 820 },
    locale: 'en-US',
    serviceWorkers: 'block',
    bypassCSP: true,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(`${app}#/therapist/data`);
    await button(page, 'Choose a backup').waitFor();
    await page.evaluate(WATCHER);
    const jobs = await runJobs(page, path);
    const all = Object.values(jobs);
    const stall = Math.max(...all.map((job) => job.stall));
    const stalled = Object.keys(jobs).find((name) => jobs[name]?.stall === stall);
    const cardsFilled = `(document.body?.textContent.match(/Jun 1/g)?.length ?? 0) >= ${CLIENTS}`;
    const noteDrafted = `document.querySelector('textarea')?.value`;
    const figures: Figure[] = [
      { name: 'backup file', value: statSync(path).size / 1e6, unit: 'MB', atMost: BACKUP_LIMIT / 1e6 },
      {
        name: 'caseload opens',
        value: await openingTime(page, `${app}#/therapist`, cardsFilled),
        unit: 'ms',
        atMost: 1000,
      },
      {
        name: 'client’s page opens',
        value: await openingTime(page, `${app}#/therapist/client/client-0`, noteDrafted),
        unit: 'ms',
        atMost: 1000,
      },
      ...Object.entries(jobs).map(([name, job]) => ({ name, value: job.seconds, unit: 's' })),
      { name: 'longest stall of the page', value: stall, unit: 'ms', atMost: 250, note: `during ${stalled}` },
      { name: 'fewest steps of progress shown', value: Math.min(...all.map((job) => job.shares)), atLeast: 3 },
    ];
    return {
      jobs,
      figures: figures.map((figure) => ({ ...figure, name: `${items.toLocaleString('en')} items, ${figure.name}` })),
    };
  } finally {
    await browser.close();
  }
}

export default function storage(): Promise<Figure[]> {
  return withServedApp(async (app, folder) => {
    const cases = [];
    for (const items of SIZES) cases.push({ items, ...(await measure(app, folder, items)) });
    const [small, large] = cases;
    const figures = cases.flatMap((measured) => measured.figures);
    if (!small || !large) return figures;
    const growth = ['restore', 'backup'].map((job) => ({
      name: `${job} time, large case over small`,
      value: (large.jobs[job]?.seconds ?? NaN) / (small.jobs[job]?.seconds ?? NaN),
      atMost: large.items / small.items,
    }));
    return [...figures, ...growth];
  });
}
