import { expect, test } from 'vitest';
import { GOAL_MEASURES } from '../../../src/storage/measures';
import { formOf, goalOf, withMeasure, withTask } from '../../../src/therapy/goals/goalForm';
import { measuresOf } from '../../../src/therapy/measures/offered';
import { goalSentence } from '../../../src/therapy/wording/goalText';
import { A_GOAL } from '../../storage/examples';
import { english, spanish } from '../records';

test('a goal reads as therapists write them', () => {
  const goal = { ...A_GOAL, activity: 'number-finding', lowestLevel: 4, cueLimit: { kind: 'verbal', most: 2 } };
  expect(goalSentence(english, goal, 'Client A')).toBe(
    'By 1 June 2026, Client A will complete Number finding (level 4 or above) with 80% accuracy and at most 2 verbal cues, in 4 of 5 consecutive sessions.',
  );
});

test('a name stays as typed', () => {
  expect(goalSentence(english, A_GOAL, '{{often}} $&')).toContain('2026, {{often}} $& will');
});

test.each(GOAL_MEASURES)('a goal on %s is worded in both languages', (measure) => {
  const goal = goalOf(withMeasure(formOf(A_GOAL), measure));
  for (const writer of [english, spanish])
    expect(goalSentence(writer, goal, 'A')).not.toMatch(/clinic\.|\{\{|undefined/);
});

test.each([
  { criterion: undefined },
  { needed: 6 },
  { by: '' },
  { from: '2026-06-02' },
  { cueKind: 'verbal', mostCues: undefined },
])('a form with %j holds no goal', (changes) => {
  expect(goalOf(formOf(A_GOAL))).toEqual(A_GOAL);
  expect(goalOf({ ...formOf(A_GOAL), ...changes })).toBeUndefined();
});

test('another task gets a measure that it records', () => {
  const form = { ...formOf(A_GOAL), criterion: 90 };
  expect(withTask(form, { activity: 'colors', medium: 'screen' })).toMatchObject({
    measure: 'accuracy',
    criterion: 90,
    lowestLevel: null,
  });
  expect(withTask(form, { activity: 'stacking', medium: 'screen' })).toMatchObject({
    measure: 'height',
    fewestItems: 1,
  });
  expect(withTask(form, { activity: 'turning', medium: 'tiles' }).measure).toBe('count');
});

test.each([
  ['i-spy', 'screen', 'accuracy response-time'],
  ['long-line', 'screen', 'accuracy response-time'],
  ['number-finding', 'screen', 'accuracy response-time omissions-left omissions-right'],
  ['number-finding', 'tiles', 'accuracy'],
  ['turning', 'screen', 'angle-error accuracy response-time'],
  ['stacking', 'screen', 'height drops placement-error'],
  ['toppling', 'screen', 'toppled drops placement-error'],
  ['toppling', 'tiles', 'count drops'],
  ['chicken-foot', 'screen', ''],
])('%s (%s) offers what its contract declares', (activity, medium, own) => {
  expect(measuresOf({ activity, medium }).join(' ')).toBe(`${own} cues-per-turn assistance`.trim());
});

test('a goal names a hand only while its task has trials for each hand', () => {
  const form = { ...withTask(formOf(A_GOAL), { activity: 'stacking', medium: 'tiles' }), hand: 'left' };
  expect(goalSentence(english, goalOf(form), 'A')).toContain('with real tiles using the left hand reaching a count');
  expect(withTask(form, { activity: 'turning', medium: 'tiles' }).hand).toBe('left');
  expect(withTask(form, { activity: 'stacking', medium: 'screen' }).hand).toBeUndefined();
  expect(withTask(form, { activity: 'colors', medium: 'tiles' }).hand).toBeUndefined();
});
