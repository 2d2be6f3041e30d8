import { expect, test } from 'vitest';
import { numberFinding } from '../../../src/activities/number-finding/rules';
import { linkedPlan } from '../../../src/activities/runner/linkedPlan';
import { createStopwatch } from '../../../src/ui/stopwatch';

const planOf = (query, remembered?) => linkedPlan(numberFinding, new URLSearchParams(query), remembered);

test.each([
  ['level=3&seed=7', { level: 3, seed: 7, automatic: false, example: false }],
  ['level=99', { level: numberFinding.levels.length }],
  ['level=-2', { level: 1 }],
  ['level=lots', { level: 1 }],
  ['tiles=9000', { changes: { tiles: 55 } }],
  ['arrangement=GRID&colored=off', { changes: { arrangement: 'grid', colored: false } }],
  ['', { level: 1, automatic: true, example: true }],
])('the link ?%s', (query, plan) => {
  expect(planOf(query)).toMatchObject(plan);
});

test('a dial or value that does not exist is left out', () => {
  expect(planOf('arrangement=spiral&wings=2').changes).toEqual({});
});

test('a later visit starts at the remembered level, without the example', () => {
  expect(planOf('', { level: 4, automatic: true })).toMatchObject({ level: 4, example: false });
  expect(planOf('level=2', { level: 4, automatic: true })).toMatchObject({ level: 2, automatic: false });
});

test('the stopwatch leaves out the time that it was stopped', () => {
  let now = 0;
  const stopwatch = createStopwatch(() => now);
  for (const [running, ms] of [
    [true, 300],
    [false, 5000],
    [true, 200],
  ]) {
    stopwatch.setRunning(running);
    now += ms;
  }
  expect(stopwatch.read()).toBe(500);
});
