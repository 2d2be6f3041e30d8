import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Engine } from '../src/hub/database/schema';
import { percentile, type Figure } from './figure';
import { buildCommand, POSTGRES_BIN, withSite, WITHOUT_POSTGRES, type Site } from './hub/site';
import { writeCaseload } from './largeCaseload';
import { inBrowser } from './records/browser';
import { restore } from './records/jobs';
import { button, chooseSecrets, givePassphrase, givePin, goOn, lockForm, PIN } from './records/therapist';

/** They have 53,040 items, in 2,652 sessions. */
const CLIENTS = 17;
const SESSIONS = CLIENTS * 156;
const EDITS = 30;
const EDITED = '#/therapist/client/client-0/settings';

const synced = (page: Page): Promise<void> => page.locator('[data-sync=synced]').waitFor();

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Gives the recovery code. */
async function fill(page: Page, url: string, caseload: string): Promise<string> {
  await page.goto(`${url}#/therapist/data`);
  await button(page, 'Make the lock now').click();
  const code = await chooseSecrets(page);
  await goOn(page);
  await givePin(page, PIN + PIN);
  await synced(page);
  await restore(page, caseload);
  return code;
}

/** From the last digit of the new PIN until the app says that every client is here. */
async function recover(page: Page, url: string, code: string): Promise<number> {
  await page.goto(`${url}#/therapist/recover`);
  await lockForm(page).getByRole('textbox').fill(code);
  await goOn(page);
  await givePassphrase(page);
  await givePin(page, PIN + PIN.slice(0, -1));
  return seconds(async () => {
    await givePin(page, PIN.slice(-1));
    await page.getByText(`Your caseload is here, with ${CLIENTS} clients.`).waitFor();
  });
}

function storedSessions(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name = '' } = (await indexedDB.databases()).find((one) => one.name?.includes('caseload')) ?? {};
    return answer((await answer(indexedDB.open(name))).transaction('items').objectStore('items').count());
  });
}

/** From a press on one device until the other shows it. Both pages read the same machine's clock. */
async function editTimes(from: Page, to: Page): Promise<number[]> {
  const [pressed, shown] = [from, to].map((page) => page.getByRole('button', { name: 'Monday' }));
  for (const page of [from, to]) await page.evaluate((address) => (location.hash = address), EDITED);
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await Promise.all([pressed?.waitFor(), shown?.waitFor(), from.waitForTimeout(500)]);
    const pressing = pressed?.evaluate(
      (day) => new Promise<number>((resolve) => day.addEventListener('pointerup', () => resolve(Date.now()))),
    );
    const showing = shown?.evaluate(
      (day) =>
        new Promise<number>((resolve) =>
          new MutationObserver(() => resolve(Date.now())).observe(day, { attributeFilter: ['aria-pressed'] }),
        ),
    );
    await from.waitForTimeout(100);
    await pressed?.click();
    times.push(Number(await showing) - Number(await pressing));
  }
  return times;
}

async function measure(engine: Engine, site: Site, folder: string): Promise<Figure[]> {
  // On PostgreSQL, the two devices reach different processes.
  const first = await site.startHub();
  const second = engine === 'postgres' ? await site.startHub() : first;
  return inBrowser(join(folder, `${engine}-tablet`), async (tablet) => {
    const code = await fill(tablet, first.url, join(folder, 'caseload'));
    const sending = await seconds(async () => {
      await tablet.locator('[data-sync=waiting], [data-sync=syncing]').waitFor();
      await synced(tablet);
    });
    const { bytes } = await site.inDatabase((all) =>
      all.selectFrom('caseloads').select('bytes').executeTakeFirstOrThrow(),
    );
    return inBrowser(join(folder, `${engine}-laptop`), async (laptop) => {
      const taking = await recover(laptop, second.url, code);
      const stored = await storedSessions(laptop);
      const times = await editTimes(tablet, laptop);
      return [
        {
          name: `${engine}: sending the caseload`,
          value: sending,
          unit: 's',
          note: `${(bytes / 1e6).toFixed(1)} MB on the hub`,
        },
        { name: `${engine}: a new device takes it in`, value: taking, unit: 's', atMost: 15 },
        { name: `${engine}: sessions that it then has`, value: stored, atLeast: SESSIONS },
        { name: `${engine}: an edit shows on the other device, median`, value: percentile(times, 0.5), unit: 'ms' },
        { name: `${engine}: the same, slowest of ${EDITS}`, value: Math.max(...times), unit: 'ms', atMost: 1000 },
      ];
    });
  });
}

export default async function sync(): Promise<Figure[]> {
  buildCommand({ withApp: true });
  const folder = mkdtempSync(join(tmpdir(), 'chicken-yard-'));
  const on = (engine: Engine): Promise<Figure[]> =>
    withSite(engine, (site) => measure(engine, site, folder), { behindProxy: false });
  try {
    await writeCaseload(join(folder, 'caseload'), CLIENTS);
    return [...(await on('sqlite')), ...(POSTGRES_BIN ? await on('postgres') : [WITHOUT_POSTGRES])];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
