import { expect, test } from 'vitest';
import { iSpy } from '../../src/activities/i-spy/rules';
import { numberFinding } from '../../src/activities/number-finding/rules';
import type { Run } from '../../src/activities/run/run';
import { earnedGrade, firstLevelAt, linkedPlay } from '../../src/session/freePlay';

function planOf(query, remembered?) {
  const { grades, ...play } = linkedPlay(numberFinding, new URLSearchParams(query), remembered);
  return { ...play, ...grades[0] };
}

test.each([
  ['level=3&seed=7', { level: 3, automatic: false, example: false }],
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

test.each([
  ['players=1,4', [1, 4]],
  ['level=3&players=1,4&together=race', [3, 3]],
  ['level=2&together=turns', [2, 2]],
  ['level=2&together=alone', [2]],
])('I Spy at ?%s seats people at levels %j', (query, levels) => {
  expect(linkedPlay(iSpy, new URLSearchParams(query)).grades.map(({ level }) => level)).toEqual(levels);
});

test.each([
  ['Harder', {}, 3, 4, 3],
  ['Easier', {}, 3, 2, 3],
  ['Harder after a miss', { stumbled: true }, 3, 4, 3],
  ['three right at her own level', { streak: 3 }, 3, 4, 4],
  ['three right at a level far above', { streak: 3 }, 7, 8, 4],
  ['three right at a level below', { streak: 3 }, 1, 2, 3],
  ['a miss at her own level', { stumbled: true }, 3, 2, 2],
  ['a miss at a level above', { stumbled: true }, 7, 6, 3],
  ['Harder with automatic levels off', { streak: 3, automatic: false }, 3, 4, 3],
])('a child whose level is 3 is remembered rightly after %s', (_, played, from, to, level) => {
  const run = { plan: { activity: numberFinding.id }, automatic: true, streak: 0, stumbled: false };
  const [before, after] = [
    { ...run, ...played, grade: { level: from } },
    { ...run, grade: { level: to } },
  ];
  expect(earnedGrade({ level: 3 }, before as Run, after as Run).level).toBe(level);
});

test.each([
  [undefined, 'easiest', 'easiest'],
  [5, 'easiest', 'easiest'],
  [7, 'easiest', 'school'],
  [7, 'adult', 'adult'],
] as const)('a player of %s, set to start at %s, starts at %s', (age, set, level) => {
  expect(firstLevelAt(age, set)).toBe(level);
});
