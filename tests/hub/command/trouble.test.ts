import { expect, onTestFinished, test, vi } from 'vitest';
import { traceOf, troubleLog } from '../../../src/hub/command/trouble';

test('an outage takes one line a minute, and no line quotes an error', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines: string[] = [];
  const log = troubleLog((line) => lines.push(line));
  const outage = Object.assign(new Error('Rosa'), { code: 'ECONNREFUSED' });
  for (let time = 0; time < 1000; time++) log(outage);
  log(Object.assign(new TypeError('Rosa'), { code: 'Rosa' }));
  log('Rosa');
  vi.advanceTimersByTime(600_000);
  log(outage);
  expect(lines.map((line) => /\w+ \(×\d+\)/.exec(line)[0])).toEqual([
    'ECONNREFUSED (×1)',
    'TypeError (×1)',
    'Error (×1)',
    'ECONNREFUSED (×999)',
    'ECONNREFUSED (×1)',
  ]);
  expect(lines.join()).not.toContain('Rosa');
});

test('a crash says where it happened, and leaves its message out', () => {
  const trace = traceOf(new Error('Not JSON:\n    at Rosa'));
  expect(trace).toContain('trouble.test.ts');
  expect(trace).not.toContain('Rosa');
});
