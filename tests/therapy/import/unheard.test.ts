import { expect, test, vi } from 'vitest';
import { setSyncStatus } from '../../../src/remote/sync/status';
import { holdupOfUndo, unheardSince } from '../../../src/therapy/import/unheard';

const syncer = vi.hoisted(() => ({ isLineDown: false, sync: vi.fn() }));
vi.mock('../../../src/remote/sync/following', () => ({ openFollower: () => ({ syncer }) }));

const HOUR = 3_600_000;

test('undoing waits only for another device that may have had the import and has not just synced', () => {
  const lastSync = { 'before the import': HOUR, since: 3 * HOUR, 'just now': 5 * HOUR - 9000, unknown: undefined };
  const others = Object.entries(lastSync).map(([name, syncedAt]) => ({ name, syncedAt, isThis: false }));
  const unheard = unheardSince(2 * HOUR, [{ name: 'this', isThis: true }, ...others], 5 * HOUR);
  expect(unheard.map(({ name }) => name)).toEqual(['since', 'unknown']);
});

test('undoing goes by what the hub says now, and waits if it says nothing', async () => {
  vi.useFakeTimers({ now: 5 * HOUR });
  const hear = (syncedAt: number, trouble?: string) =>
    setSyncStatus({ at: 'on', trouble, devices: [{ name: 'Laptop', isThis: false, syncedAt }] });
  function holdup(known: number, answer: () => unknown) {
    hear(known);
    syncer.sync.mockImplementation(async () => answer());
    return holdupOfUndo(2 * HOUR);
  }
  expect(await holdup(3 * HOUR, () => hear(5 * HOUR))).toBeUndefined();
  expect(await holdup(HOUR, () => hear(3 * HOUR))).toEqual(['Laptop']);
  expect(await holdup(HOUR, () => hear(HOUR, 'stranger'))).toBe('hub');
  expect(await holdup(HOUR, () => hear(HOUR, 'full'))).toBeUndefined();
  const unanswered = holdup(HOUR, () => new Promise(() => {}));
  await vi.runAllTimersAsync();
  expect(await unanswered).toBe('hub');

  setSyncStatus({ at: 'on', trouble: 'offline', devices: [{ name: 'The only one', isThis: true }] });
  expect(await holdupOfUndo(2 * HOUR)).toBeUndefined();
  vi.useRealTimers();
});
