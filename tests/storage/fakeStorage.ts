import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import { eraseRecords } from '../../src/storage/deleting';
import { listLocal, removeLocal } from '../../src/storage/local';

/** Its entries are its own keys, as in a browser. */
const entries: Record<string, string> = Object.create({
  getItem: (key: string) => entries[key] ?? null,
  setItem: (key: string, text: string) => Reflect.set(entries, key, text),
  removeItem: (key: string) => Reflect.deleteProperty(entries, key),
});
vi.stubGlobal('localStorage', entries);

beforeEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  listLocal('').forEach(removeLocal);
  await eraseRecords();
});

/** Sets the clock and the place, and leaves timers running. */
export function travelTo(moment: string, timeZone = 'America/Los_Angeles'): void {
  vi.stubEnv('TZ', timeZone);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(moment) });
}
