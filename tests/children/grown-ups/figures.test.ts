import { expect, test } from 'vitest';
import { minutesByDay } from '../../../src/children/grown-ups/minutes';
import { mixUpsOf } from '../../../src/children/grown-ups/mixUps';
import { forTonight, learnedSteps, progressOf } from '../../../src/children/grown-ups/progress';
import { MILESTONES } from '../../../src/path/milestones';
import { standingOf, type Learner } from '../../../src/path/standing';
import { triesOf } from '../../../src/path/tries';
import type { Playtime } from '../../../src/storage/playtimes';
import { translators } from '../../words/translators';
import { GREEN, HISTORY, mixed, PLACED, playtime, RED, right, type Changes } from './history';

const itemsOf = (history: Playtime[]) => history.flatMap(({ items }) => items);
const tries = triesOf(itemsOf(HISTORY));
const progress = (learner: Learner = { placed: PLACED }) => progressOf(standingOf(learner, tries), tries);
const step = (id: string) =>
  progress()
    .flatMap(({ steps }) => steps)
    .find(({ milestone }) => milestone.id === id);

test('what is learned, on which day, and by which milestone', () => {
  expect(learnedSteps(progress()).map(({ milestone, learned }) => [milestone.id, learned.day, learned.by])).toEqual([
    ['give-3', '2026-03-03', 'give-5'],
    ['give-5', '2026-03-03', 'give-5'],
    ['same-3', '2026-03-05', 'same-5'],
    ['same-5', '2026-03-05', 'same-5'],
  ]);
});

test('the counts take only first tries, and count a cued one as not right', () => {
  expect(step('give-5')).toMatchObject({
    count: { right: 9, tries: 10, days: 2 },
    lately: undefined,
    given: [
      { number: 4, right: 5, tries: 6, days: 2 },
      { number: 5, right: 4, tries: 4, days: 2 },
    ],
  });
  expect(step('numeral-9')).toMatchObject({ count: { right: 7, tries: 12, days: 2 }, lately: { right: 6, tries: 10 } });
});

test('a milestone that was passed over, or was right on one day only, is not learned', () => {
  const statuses = (strand: string) =>
    progress()
      .find((one) => one.strand === strand)!
      .steps.map(({ status }) => status)
      .join(' ');
  expect(statuses('counting-out')).toBe('passed passed passed learned learned working ahead ahead ahead ahead');
  expect(statuses('color-names')).toBe('passed passed promising working ahead ahead ahead ahead');
});

test('a move back takes nothing away, and what comes next is not yet learned', () => {
  const back = { ...PLACED, 'counting-out': { ...PLACED['counting-out'], milestone: 'give-3' } };
  const { working, next } = progress({ placed: back })[1];
  expect([working?.milestone.id, working?.status, next?.milestone.id]).toEqual(['give-3', 'learned', 'count-9']);
  expect(learnedSteps(progress({ placed: back }))).toHaveLength(4);
});

test('a strand that has not begun says what it waits for', () => {
  const parts = progressOf(standingOf({}, []), []).find(({ strand }) => strand === 'parts-and-totals')!;
  expect([parts.working, parts.next?.milestone.id, parts.waitsFor?.id]).toEqual([undefined, 'halves-5', 'give-5']);
});

test('tonight is for what was worked on most on the last day', () => {
  expect(forTonight(progress(), tries).id).toBe('numeral-9');
  expect(forTonight(progressOf(standingOf({}, []), []), []).stage).toBe(0);
});

test.each(Object.entries(translators))('every milestone has its own name and thing to try in %s', (_, { t }) => {
  const texts = MILESTONES.flatMap(({ id }) => [
    t(`grownUps.milestones.${id}.name`),
    t(`grownUps.milestones.${id}.tonight`),
  ]);
  expect(new Set(texts.filter((text) => !text.startsWith('grownUps.'))).size).toBe(2 * MILESTONES.length);
});

test('minutes are added up by the day on the wall, for two weeks', () => {
  const records = HISTORY.map(({ record }) => record);
  const days = minutesByDay(records, '2026-03-06');
  expect([days[0].day, days.at(-1)?.day]).toEqual(['2026-02-21', '2026-03-06']);
  expect(days.map(({ minutes }) => minutes)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 7, 0, 1, 0]);
  expect(minutesByDay(records, '2026-06-01').at(-1)).toEqual({ day: '2026-03-05', minutes: 1 });
  expect(minutesByDay([], '2026-03-06')).toEqual([]);
});

test('a mix-up must have happened more than once, and colors are kept apart from numbers', () => {
  expect(mixUpsOf(itemsOf(HISTORY))).toEqual([
    { of: 'number', wanted: 6, picked: 9, count: 3 },
    { of: 'color', wanted: RED, picked: GREEN, count: 2 },
  ]);
  const twice = mixed(6, 9).responses!;
  expect(mixUpsOf(playtime(2, 60, { 'numeral-9': [{ responses: [twice[0], ...twice] }] }).items)).toEqual([]);
});

test('a mix-up is forgotten after seven more days of play', () => {
  const later = (days: number) =>
    Array.from({ length: days }, (_, at) => playtime(10 + at, 60, { 'same-5': right(1) }));
  expect(mixUpsOf(itemsOf([...HISTORY, ...later(6)])).map(({ of }) => of)).toEqual(['color']);
  expect(mixUpsOf(itemsOf([...HISTORY, ...later(7)]))).toEqual([]);
});

test('a step that she has left behind with right answers is going well, and was not passed over', () => {
  const placed = { comparing: { milestone: 'more-close', time: '2026-03-09T09:00:00.000-08:00' } };
  const statusAfter = (answers: Changes[]) => {
    const made = triesOf(playtime(2, 60, { 'more-far': answers.map((one) => ({ ...one, choices: 2 })) }).items);
    return progressOf(standingOf({ placed }, made), made).find(({ strand }) => strand === 'comparing')!.steps[0]!
      .status;
  };
  expect([right(3), right(1), [...right(2), mixed(5, 1), mixed(5, 1)]].map(statusAfter)).toEqual([
    'promising',
    'passed',
    'passed',
  ]);
});
