import { expect, test } from 'vitest';
import * as v from 'valibot';
import { ItemSchema, outcomeOf } from '../../src/storage/item';
import { upgradeItems } from '../../src/storage/upgradeItems';
import { A_STEP, anItem } from './examples';

const SESSION = { id: 'old', startedAt: '2026-03-03T10:00:00.000-08:00', steps: [] };
const CUES = { verbal: 7, visual: 0, physical: 1 };

test.each([
  ['stacking', 'tiles', {}, 'count'],
  ['toppling', 'tiles', {}, 'count'],
  ['turning', 'tiles', { task: 'predict' }, 'count'],
  ['stacking', 'screen', {}, 'height'],
  ['toppling', 'screen', {}, 'toppled'],
  ['turning', 'screen', { task: 'turn' }, 'angle-error'],
  ['long-line', 'screen', { free: true }, 'count'],
  ['turning', 'screen', { task: 'predict' }, undefined],
  ['long-line', 'tiles', { free: true }, undefined],
  ['i-spy', 'screen', {}, undefined],
])('a skip in %s (%s, %j) was a trial of %s', (activity, medium, dials, measure) => {
  const [item] = upgradeItems(SESSION, [anItem({ activity, medium, dials, result: 'skipped', responses: [] })]);
  expect([item.measure, outcomeOf(item)]).toEqual([measure, measure ? 'not counted' : 'missed']);
});

test('a step’s unfinished cues become one valid item, however often it is upgraded', () => {
  const session = { ...SESSION, steps: [A_STEP, { ...A_STEP, unfinishedCues: CUES }] };
  const items = upgradeItems(session, [anItem({ step: 0 })]);
  expect(items).toMatchObject([anItem(), { result: 'unfinished', step: 1, cues: { ...CUES, app: 0 } }]);
  expect(v.is(ItemSchema, items[1])).toBe(true);
  expect(upgradeItems(session, items)).toEqual(items);
});

test.each([
  ['the step’s level', {}, [], 2],
  ['the level of the step’s last item', { level: undefined }, [anItem({ step: 0, level: 5 })], 5],
  ['the level that the therapist changed to', { reached: { level: 1 } }, [anItem({ step: 0 })], 1],
  ['no level after a change of dials', { reached: { level: 2, dials: { tiles: 9 } } }, [anItem({ step: 0 })], null],
  ['no level where none was recorded', { level: undefined }, [], null],
])('unfinished work has %s', (_, step, items, level) => {
  const session = { ...SESSION, steps: [{ ...A_STEP, ...step, unfinishedCues: CUES }] };
  expect(upgradeItems(session, items).at(-1)).toMatchObject({ result: 'unfinished', level });
});
