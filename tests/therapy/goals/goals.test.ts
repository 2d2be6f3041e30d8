import { expect, test } from 'vitest';
import { GOAL_MEASURES } from '../../../src/storage/goal';
import { formOf, goalOf, withMeasure, withTask } from '../../../src/therapy/goals/goalForm';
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
