import { expect, test } from 'vitest';
import { dayProblem, nearestDay } from '../../../src/therapy/paper/paperDays';
import { readMinutes, readScore, readTrials, textsOf } from '../../../src/therapy/paper/typedScore';

test.each([
  [['7/10', '', ''], 7, 0, 3],
  [[' 7 of 10 ', '', ''], 7, 0, 3],
  [['7 de 10', '2', ''], 7, 2, 1],
  [['7/10', '2', '1'], 7, 2, 1],
  [['0/5', '', ''], 0, 0, 5],
  [['6', '2', '2'], 6, 2, 2],
  [['', '', '4'], 0, 0, 4],
  [['7', '', '0'], 7, 0, 0],
])('the trials %j are %i right, %i cued and %i missed', (texts, right, cued, missed) => {
  expect(readTrials(texts)).toEqual({ value: { right, cued, missed } });
});

test.each([
  [['70%', '', ''], 'percent', 0],
  [['70', '', ''], 'outOf', 2],
  [['7/', '', ''], 'trials', 0],
  [['7', '1,5', ''], 'trials', 1],
  [['7', '', '-1'], 'trials', 2],
  [['12/10', '', ''], 'overWhole', 0],
  [['7/10', '4', ''], 'overWhole', 1],
  [['7/10', '', '2'], 'notAddingUp', 2],
  [['0/0', '', ''], 'trialCount', 0],
  [['1/99999999999999999999', '', ''], 'trialCount', 0],
  [['200', '1', ''], 'trialCount', 0],
])('the trials %j are refused as %s, at box %i', (texts, problem, box) => {
  expect(readTrials(texts)).toEqual({ problem, box });
});

test.each([
  ['45', 45, '45'],
  ['1,5', 1.5, '1.5'],
  ['45 s', 45, '45'],
  [':45', 45, '45'],
  ['90', 90, '1:30'],
  ['1:05.5', 65.5, '1:05.5'],
  ['1:02:03', 3723, '62:03'],
  ['2 min', 120, '2:00'],
  ['1m 30s', 90, '1:30'],
])('the time %j is %f s, and is shown again as %j', (text, value, shown) => {
  const score = { measure: 'own-time', value } as const;
  expect(readScore('own-time', [text])).toEqual({ value: score });
  expect(textsOf('own-time', score)).toEqual([shown]);
  expect(readScore('own-time', [shown])).toEqual({ value: score });
});

test.each(['1:75', '1:3', 'soon', 's', '.', '-5', '50%', '11:00:00', '1 30'])('%j is no time', (text) => {
  expect(readScore('own-time', [text])).toEqual({ problem: 'own-time', box: 0 });
});

test('a count of zero is a score, and an empty box is none', () => {
  expect(readScore('own-count', ['0'])).toEqual({ value: { measure: 'own-count', value: 0 } });
  expect(readScore('own-count', [' '])).toEqual({ value: undefined });
  expect(readScore('own-count', ['10001'])).toEqual({ problem: 'own-count', box: 0 });
});

test('minutes are whole, and may have their unit', () => {
  const read = ['30', ' 30 min', '481', '7,5', 'min'].map((text) => readMinutes(text, 480));
  expect(read).toEqual([{ value: 30 }, { value: 30 }, ...Array(3).fill({ problem: 'minutes', box: 0 })]);
});

test('a day must be real and not in the future, and steps pass over days on which nobody is seen', () => {
  const problems = ['2026-03-09', '2026-03-10', '2026-02-30', '', '0002-03-01'].map((day) =>
    dayProblem(day, '2026-03-09'),
  );
  expect(problems).toEqual([undefined, 'future', 'impossible', 'impossible', 'tooEarly']);
  expect([nearestDay('2026-03-09', -1, []), nearestDay('2026-03-09', 1, [1, 4])]).toEqual(['2026-03-06', '2026-03-12']);
});
