import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { setPlace } from '../../../../src/storage/place';
import { keepLine, keptLines, linesKey } from '../../../../src/therapy/session/remote/keptLines';

const KEY = 'chicken-yard/other-screen/line-1';
const STORED = readFileSync('tests/fixtures/other-screen-v1.json', 'utf8');
const LINE = JSON.parse(JSON.parse(STORED).line);

afterEach(() => {
  vi.useRealTimers();
  setPlace('plain');
  localStorage.clear();
});

test('a line of version 1 is read until the hub has forgotten its channel, and is then removed', () => {
  localStorage.setItem(KEY, STORED);
  vi.setSystemTime(LINE.until - 1);
  expect(keptLines()).toEqual([LINE]);
  vi.setSystemTime(LINE.until + 1);
  expect([keptLines(), localStorage.length]).toEqual([[], 0]);
});

test('under a lock, a line opens only with its own caseload', () => {
  vi.setSystemTime(LINE.until - 1);
  setPlace({ id: 'hers', key: new Uint8Array(32).fill(1) });
  keepLine(LINE, 'tab', linesKey());
  expect(localStorage.getItem(KEY)).not.toContain(LINE.hosting.privateKey);
  expect(keptLines()).toEqual([LINE]);
  setPlace({ id: 'another', key: new Uint8Array(32).fill(2) });
  expect(keptLines()).toEqual([]);
});
