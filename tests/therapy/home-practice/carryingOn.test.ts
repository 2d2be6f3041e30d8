import { expect, test } from 'vitest';
import { LADDER_IDS } from '../../../src/activities/ids';
import type { PlanStep } from '../../../src/storage/records/plan';
import { itemsToCarryOn } from '../../../src/therapy/home-practice/family/carryingOn';
import type { PracticeDay } from '../../../src/therapy/home-practice/links/formats';
import { sitDown, STARTED, stepOf } from '../../session/byHand';
import { itemsFrom } from '../records';

const STEP = stepOf(LADDER_IDS['sequential-memory'], { level: 3, length: { unit: 'items', amount: 6 } });

const dayOf = (items, status = 'started') =>
  ({ id: 'day', startedAt: STARTED, endedAt: STARTED, steps: [{ status, activeMs: 0 }], items }) as PracticeDay;

/** The lengths of the sequences that are given back without fault, in goes of so many items each. */
function lengthsOver(...goes: number[]): number[] {
  let kept = [];
  for (const [go, count] of goes.entries()) {
    const play = sitDown([STEP]);
    const carried = itemsToCarryOn(STEP, 0, dayOf(kept));
    play.session = { ...play.session, visit: `go${go}`, seats: [{ ...play.seat(), items: carried }] };
    play.open();
    while (play.run().items.length < count) play.right();
    kept = [...kept, ...play.items().slice(carried.length)];
  }
  return kept.map(({ values }) => values.span);
}

test('a reload at home changes none of a sequence’s lengths', () => {
  const unbroken = lengthsOver(6);
  expect(unbroken.at(-1)).toBeGreaterThan(unbroken[0]);
  expect(lengthsOver(3, 3)).toEqual(unbroken);
  expect(lengthsOver(1, 2, 3)).toEqual(unbroken);
});

test('a go after a finished one starts afresh, and carries on in its turn', () => {
  expect(lengthsOver(6, 3, 3)).toEqual([...lengthsOver(6), ...lengthsOver(6)]);
});

test('only the step’s own ended items carry on, and only on a skill’s ladder', () => {
  const items = [...itemsFrom('IIU', { step: 0 }), ...itemsFrom('I', { step: 1 })];
  const timed: PlanStep = { ...STEP, length: { unit: 'minutes', amount: 3 } };
  expect(itemsToCarryOn(STEP, 0, dayOf(items))).toEqual(items.slice(0, 2));
  expect(itemsToCarryOn(timed, 0, dayOf(items))).toEqual(items.slice(0, 2));
  expect(itemsToCarryOn(timed, 0, dayOf(items, 'done'))).toEqual([]);
  expect(itemsToCarryOn(stepOf('colors'), 0, dayOf(items))).toEqual([]);
});
