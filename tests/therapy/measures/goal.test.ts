import { expect, test } from 'vitest';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { A_GOAL } from '../../storage/examples';
import { itemsFrom, measured, sessionOn } from '../records';

const progress = (changes, ...sessions) => goalProgress({ ...A_GOAL, ...changes }, sessions);
const reading = (changes, items, session = {}) =>
  progress({ fewestItems: 1, ...changes }, sessionOn(1, items, session)).readings[0];

test.each([
  ['+++', undefined, 3],
  ['++++', '2026-03-04', 4],
  ['++-++', '2026-03-05', 4],
  ['++--++', undefined, 3],
  ['++++---', '2026-03-04', 2],
])('4 of 5 consecutive sessions, after %s', (marks, metOn, recent) => {
  const sessions = [...marks].map((mark, index) => sessionOn(index + 1, itemsFrom(mark === '+' ? 'IIIIM' : 'IIIVM')));
  expect(progress({}, ...sessions)).toMatchObject({ metOn, recent: { met: recent } });
});

test.each([
  ['another activity', itemsFrom('IIIII', { activity: 'colors' }), {}],
  ['a lower level', itemsFrom('IIIII', { level: 1 }), {}],
  ['changed dials', itemsFrom('IIIII', { level: null }), {}],
  ['real tiles', itemsFrom('IIIII', { medium: 'tiles' }), {}],
  ['too few counted items', itemsFrom('IIIIX'), {}],
  ['home practice', itemsFrom('IIIII'), { home: true }],
])('%s does not count, and does not break a run', (_, items, changes) => {
  const [before, after] = [1, 3].map((day) => sessionOn(day, itemsFrom('IIIII')));
  const { readings, metOn } = progress({ needed: 2, outOf: 2 }, before, sessionOn(2, items, changes), after);
  expect([readings.length, metOn]).toEqual([2, '2026-03-03']);
});

test('home practice counts when asked, and a start date goes by the local day', () => {
  const sessions = [1, 2].map((day) => sessionOn(day, itemsFrom('IIIII'), { home: true }));
  expect(progress({ countsHome: true, from: '2026-03-02' }, ...sessions).readings.map(({ day }) => day)).toEqual([
    '2026-03-02',
  ]);
});

test.each([
  ['IIIVV', { value: 100, credited: 2, met: true }],
  ['IIIVP', { value: 80, credited: 1, met: true }],
  ['IIIHW', { value: 60, credited: 0, met: false }],
  ['IIIEE', { value: 60, credited: 0, met: false }],
  ['IIIIIIIIIIIIVVV', { value: 80, credited: 0, overCueLimit: true, met: false }],
])('with at most 2 verbal cues, %s', (letters, expected) => {
  expect(reading({ cueLimit: { kind: 'verbal', most: 2 } }, itemsFrom(letters))).toMatchObject(expected);
});

test('a target that had to be hinted is an omission on its side', () => {
  const items = [...itemsFrom('IHM', { spot: { x: 0.2, y: 0.5 } }), ...itemsFrom('II', { spot: { x: 0.8, y: 0.5 } })];
  expect(reading({ measure: 'omissions-left', criterion: 1 }, items)).toMatchObject({ value: 2, met: false });
  expect(reading({ measure: 'omissions-right', criterion: 1 }, items)).toMatchObject({ value: 0, met: true });
});

test('a response-time goal reads one way of answering', () => {
  const goal = { measure: 'response-time', criterion: 2 };
  expect(reading(goal, itemsFrom('II'))).toMatchObject({ value: 1.5, met: true });
  expect(reading(goal, itemsFrom('II', { input: 'dwell' }))).toBeUndefined();
});

test.each([
  ['stacking', 'screen', 'height', 6, [4, 6], 6, true],
  ['stacking', 'screen', 'placement-error', 0.15, [0.1, 0.2], 0.15, true],
  ['turning', 'screen', 'angle-error', 10, [8, 14], 11, false],
  ['toppling', 'screen', 'toppled', 8, [7, 5], 7, false],
  ['turning', 'tiles', 'count', 8, [9, 5], 9, true],
  ['turning', 'tiles', 'drops', 1, [1, 1], 2, false],
])('%s (%s) by %s', (activity, medium, measure, criterion, values, value, met) => {
  const items = values.map((one) => measured(activity, { [measure]: one }, { medium }));
  expect(reading({ activity, medium, measure, criterion }, items)).toMatchObject({ value: expect.closeTo(value), met });
});

test('cues per turn of the game, and the level of assistance', () => {
  const game = { activity: 'chicken-foot', lowestLevel: null };
  const turns = itemsFrom('IVHI', { activity: 'chicken-foot', level: null, result: 'measured' });
  expect(reading({ ...game, measure: 'cues-per-turn', criterion: 0.5 }, turns)).toMatchObject({
    value: 0.5,
    met: true,
  });
  const assistance = { ...game, measure: 'assistance', criterion: 1 };
  expect(
    ['independent', 'minimal', undefined].map((level) => reading(assistance, turns, { assistance: level })?.met),
  ).toEqual([true, false, undefined]);
});
