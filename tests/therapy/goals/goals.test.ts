import { expect, test } from 'vitest';
import { LADDERS } from '../../../src/activities/catalog';
import { LADDER_IDS } from '../../../src/activities/ids';
import { GOAL_MEASURES } from '../../../src/storage/measures';
import {
  formOf,
  goalOf,
  linkedGoal,
  newGoal,
  withLowestLevel,
  withMeasure,
  withTask,
} from '../../../src/therapy/goals/goalForm';
import { measuresOf } from '../../../src/therapy/measures/offered';
import { goalSentence } from '../../../src/therapy/wording/goalText';
import { A_GOAL } from '../../storage/examples';
import { ladderWith } from '../ladders';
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

test.each(GOAL_MEASURES.filter((name) => !name.startsWith('own-')))(
  'a goal on %s is worded in both languages',
  (measure) => {
    const goal = goalOf(withMeasure(formOf(A_GOAL), measure));
    for (const writer of [english, spanish])
      expect(goalSentence(writer, goal, 'A')).not.toMatch(/clinic\.|\{\{|undefined/);
  },
);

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

const linked = (query: string) => linkedGoal(new URLSearchParams(query));

test.each([
  [
    { activity: LADDER_IDS['visual-closure'], lowestLevel: 4 },
    'identify a partly hidden tile (visual closure, level 4 or above) with 80% accuracy',
  ],
  [
    { activity: 'designs', medium: 'tiles' },
    'copy a design with real tiles (spatial relations, level 2 or above) with 80% accuracy',
  ],
  [
    { activity: LADDER_IDS['sequential-memory'], lowestLevel: null, measure: 'backward-span', criterion: 3 },
    'recall a sequence of tiles in reverse order (sequential memory) with a span of 3 tiles or more',
  ],
  [
    { activity: LADDER_IDS['executive-function'], lowestLevel: null, measure: 'false-starts', criterion: 1 },
    'hold back a response when a tile means stop (executive function) with at most 1 false start',
  ],
])('a goal on a skill says what the client will do: %j', (parts, words) => {
  expect(goalSentence(english, { ...A_GOAL, ...parts }, 'A')).toBe(
    `By 1 June 2026, A will ${words}, in 4 of 5 consecutive sessions.`,
  );
});

test.each(LADDERS)('every goal on $id names its skill, and one run is enough to count', ({ id, levels, skills }) => {
  const form = formOf(linked(`activity=${id}`));
  expect(form.fewestItems).toBeLessThanOrEqual(Math.min(...levels.map(({ items }) => items)));
  for (const measure of measuresOf(form))
    for (const writer of [english, spanish]) {
      const sentence = goalSentence(writer, goalOf(withMeasure(form, measure)), 'A');
      expect(sentence).toContain(`(${writer.t(`runner.skills.${skills[0]}`).toLowerCase()})`);
      expect(sentence).not.toMatch(/clinic\.|\{\{|undefined/);
    }
});

test('a link starts the form on a ladder and a level, and what makes no sense is left out', () => {
  const activity = LADDER_IDS['visual-closure'];
  expect(linked(`activity=${activity}&level=4`)).toMatchObject({ activity, lowestLevel: 4, measure: 'accuracy' });
  for (const rest of ['level=0', 'level=99', 'level=1.5', 'level=x', 'medium=tiles'])
    expect(linked(`activity=${activity}&${rest}`)).toMatchObject({ activity, lowestLevel: null, medium: 'screen' });
  expect(linked('activity=nothing&level=2')).toEqual(newGoal());
});

test('a ladder’s measure is kept only while some level that the goal takes reports it', () => {
  const { activity, levels } = ladderWith('false-starts');
  const form = withMeasure(formOf(linked(`activity=${activity}`)), 'false-starts');
  expect(withLowestLevel(form, levels.at(-1)).measure).toBe('false-starts');
  expect(withLowestLevel(form, levels.at(-1) + 1).measure).toBe('accuracy');
});

test('choosing a measure that only lower levels report takes the lowest level away', () => {
  const { activity, levels } = ladderWith('false-starts');
  const lowestAfter = (level) =>
    withMeasure(formOf(linked(`activity=${activity}&level=${level}`)), 'false-starts').lowestLevel;
  expect([lowestAfter(levels.at(-1)), lowestAfter(levels.at(-1) + 1)]).toEqual([levels.at(-1), null]);
});

test('a goal on a count of errors asks for half a run, unless the therapist has set the fewest items', () => {
  const form = formOf(linked(`activity=${LADDER_IDS['executive-function']}`));
  const counting = withMeasure(form, 'false-starts');
  expect(counting.fewestItems).toBe(10);
  expect(withMeasure(counting, 'accuracy').fewestItems).toBe(form.fewestItems);
  expect(withMeasure({ ...form, fewestItems: 7 }, 'false-starts').fewestItems).toBe(7);
});
