import { expect, onTestFinished, test, vi } from 'vitest';
import { gathering } from '../../src/hub/tables/gathering';

test('the first item after a lull goes at once, and those that crowd after it go together', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const passed: number[][] = [];
  const add = gathering<number>(20, (items) => passed.push(items));
  [1, 2, 3].forEach((item) => add(item));
  expect(passed).toEqual([[1]]);
  vi.advanceTimersByTime(20);
  add(4);
  expect(passed).toEqual([[1], [2, 3]]);
  vi.advanceTimersByTime(40);
  add(5);
  expect(passed).toEqual([[1], [2, 3], [4], [5]]);
});
