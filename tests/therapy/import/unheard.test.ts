import { expect, test } from 'vitest';
import { unheardSince } from '../../../src/therapy/import/unheard';

const HOUR = 3_600_000;

test('undoing waits only for another device that may have had the import and has not just synced', () => {
  const lastSync = { 'before the import': HOUR, since: 3 * HOUR, 'just now': 5 * HOUR - 9000, unknown: undefined };
  const others = Object.entries(lastSync).map(([name, syncedAt]) => ({ name, syncedAt, isThis: false }));
  const unheard = unheardSince(2 * HOUR, [{ name: 'this', isThis: true }, ...others], 5 * HOUR);
  expect(unheard.map(({ name }) => name)).toEqual(['since', 'unknown']);
});
