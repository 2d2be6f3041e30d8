import type { Page } from '@playwright/test';
import type { Lock } from '../../../src/storage/lock/locks';
import { unsealText } from '../../../src/storage/lock/seal';
import { unwrapKey } from '../../../src/storage/lock/wraps';
import type { SessionItem } from '../../../src/storage/records/session';
import { plainItem } from '../../../src/storage/rows';
import { PASSPHRASE } from './lock';

/** Runs in the page: a table's rows as the browser has them. It makes no database that is not there. */
async function readTable([name, table]: [string, string]): Promise<unknown[]> {
  if (!(await indexedDB.databases()).some((found) => found.name === name)) return [];
  const result = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open(name));
  const rows = await result(database.transaction(table).objectStore(table).getAll());
  database.close();
  return rows;
}

export const rawRows = <Row>(page: Page, database: string, table: string) =>
  page.evaluate(readTable, [database, table] as [string, string]) as Promise<Row[]>;

/** Scrypt is slow, so each caseload's key is unwrapped once. */
const keys = new Map<string, Uint8Array>();

async function keyOf(lock: Lock): Promise<Uint8Array> {
  if (!keys.has(lock.id)) keys.set(lock.id, (await unwrapKey(lock, PASSPHRASE)).key);
  return keys.get(lock.id)!;
}

/** Every row of one of the records' tables, read without the page's app. Under a lock, the passphrase opens them. */
export async function storedRows<Row>(page: Page, table: string): Promise<Row[]> {
  // A change is on the screen at once, and waits in local storage until the database has it.
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('/held')));
  const lock = (await rawRows<Lock>(page, 'chicken-yard-locks', 'locks')).find(({ setAsideAt }) => !setAsideAt);
  if (!lock) return rawRows(page, 'chicken-yard', table);
  const rows = await rawRows<{ sealed: Uint8Array }>(page, `chicken-yard-caseload-${lock.id}`, table);
  const key = await keyOf(lock);
  return rows.map(({ sealed, ...searched }) => JSON.parse(unsealText(key, JSON.stringify([table, searched]), sealed)));
}

export async function storedItems(page: Page): Promise<SessionItem[]> {
  return (await storedRows<{ json: string }>(page, 'items')).flatMap(({ json }) => JSON.parse(json)).map(plainItem);
}
