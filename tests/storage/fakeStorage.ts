import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import { withDatabase } from '../../src/storage/database';
import { forgetAll } from '../../src/storage/door';
import { listLocal, removeLocal } from '../../src/storage/local';
import { addLock, allLocks, removeLock } from '../../src/storage/lock/locks';
import { setPlace } from '../../src/storage/place';
import { saveHeld } from '../../src/storage/saving';

/** Its entries are its own keys, as in a browser. */
const entries: Record<string, string> = Object.create({
  getItem: (key: string) => entries[key] ?? null,
  setItem: (key: string, text: string) => Reflect.set(entries, key, text),
  removeItem: (key: string) => Reflect.deleteProperty(entries, key),
});
vi.stubGlobal('localStorage', entries);

/** The caseload that is open when each test begins. No secret opens its lock. */
export const CASELOAD = { id: 'test', key: new Uint8Array(32).fill(7) };

beforeEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  listLocal('').forEach(removeLocal);
  await saveHeld();
  for (const place of ['plain', 'playtimes', CASELOAD] as const)
    await withDatabase((db) => Promise.all(db.tables.map((table) => table.clear())), place);
  for (const { id } of await allLocks()) await removeLock(id);
  await addLock({
    id: CASELOAD.id,
    madeAt: '',
    passphrase: Uint8Array.of(1),
    recovery: Uint8Array.of(2),
    pin: Uint8Array.of(),
  });
  setPlace(CASELOAD);
});

/** Sets the clock and the place, and leaves timers running. */
export function travelTo(moment: string, timeZone = 'America/Los_Angeles'): void {
  vi.stubEnv('TZ', timeZone);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(moment) });
}

/** Makes every write to the database fail, until the function that it gives is called. */
export function fillDisk(): () => void {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  return () => put.mockRestore();
}

/** Drops the connection and fails the next attempts to open the database, as an iPad does when it wakes. */
export async function failOpening(times = 1): Promise<void> {
  for (const place of ['plain', CASELOAD] as const)
    await withDatabase(async (db) => db.close({ disableAutoOpen: false }), place);
  const open = vi.spyOn(indexedDB, 'open');
  for (let time = 0; time < times; time++) {
    open.mockImplementationOnce(() => {
      throw new DOMException('', 'InvalidStateError');
    });
  }
}

/** Leaves the caseload open, and empty. */
export const eraseRecords = () => forgetAll(CASELOAD);

/** Makes the database refuse every write after this many. */
export function fillDiskAfter(writes: number) {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...given) {
    if (writes-- <= 0) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, given);
  });
}
