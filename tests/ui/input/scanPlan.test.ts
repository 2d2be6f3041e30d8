import { expect, test } from 'vitest';
import { inReadingOrder } from '../../../src/ui/input/geometry';
import { planScan, stepFrom, stopAt, targetsOf, type Path, type Stop } from '../../../src/ui/input/scanPlan';

const range = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);

function pressesTo(plan: Stop<number>[], target: number): number {
  let path: Path = [0];
  for (let presses = 1; presses < 99; presses++) {
    const stop = stopAt(plan, path);
    if (stop === target) return presses;
    path = targetsOf(stop).includes(target) ? [...path, 0] : stepFrom(plan, path);
  }
  return Infinity;
}

test('with two switches, any of up to 64 tiles takes at most 16 presses, and every control is reached', () => {
  for (const size of range(65)) {
    const plan = planScan(range(size), range(5, 100));
    expect(Math.max(0, ...range(size).map((tile) => pressesTo(plan, tile)))).toBeLessThanOrEqual(16);
    expect(Math.max(...range(5, 100).map((control) => pressesTo(plan, control)))).toBeLessThanOrEqual(14);
  }
});

test('eight targets are scanned one by one, and nine by group', () => {
  expect(planScan(range(8), [])).toEqual(range(8));
  expect(planScan(range(9), [])).toEqual([range(3), range(3, 3), range(3, 6)]);
});

test('a long page is grouped again, with each target once and in order', () => {
  expect(targetsOf(planScan([], range(150)))).toEqual(range(150));
  expect(planScan([], range(150))).toHaveLength(8);
});

test('uneven rows are read left to right, from the top', () => {
  const spots = { c: [0, 110], b: [200, 0], d: [200, 95], a: [0, 20] };
  const box = (name: string) => ({ x: spots[name][0], y: spots[name][1], width: 100, height: 50 });
  expect(inReadingOrder(Object.keys(spots), box)).toEqual(['a', 'b', 'c', 'd']);
});
