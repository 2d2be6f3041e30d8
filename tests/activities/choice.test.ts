import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import type { Activity, BoardLimits, Dials } from '../../src/activities/contract';
import { nestBoxes, secretBedding, splitFor } from '../../src/activities/sorting/layout';
import { sorting } from '../../src/activities/sorting/rules';
import { seededRandom } from '../../src/tiles/random';
import { FULL } from '../sweep';
import { LIMITS } from './limits';

const ROOMY: BoardLimits = { ...LIMITS.landscape, width: 4000, height: 3000 };

const smallFelts = fc.record({
  width: fc.integer({ min: 200, max: 900 }),
  height: fc.integer({ min: 120, max: 500 }),
  minSide: fc.constantFrom(48, 72, 96),
  maxTiles: fc.constantFrom(55, 3, 2),
  colors: fc.constant(true),
});

/** How many answers the board's first question offers. Nests and buttons such as Done are not counted. */
function optionsOf(activity: Activity, dials: Dials, limits: BoardLimits, seed: number): number {
  let state = activity.start(activity.fit(dials, limits), seededRandom(seed), { limits, seats: [] });
  let turn = activity.turn(state);
  while (turn.kind === 'wait' || (turn.kind === 'choose' && turn.betweenItems)) {
    const [id] = turn.kind === 'choose' ? turn.right : [];
    state = activity.step(state, id ? { kind: 'choose', id } : { kind: 'elapse' }, limits).state;
    turn = activity.turn(state);
  }
  return turn.kind === 'choose' ? turn.choices.filter((id) => !/^(nest|done)/.test(id)).length : 0;
}

// Counting pips and the tasks for the hands have nothing to choose between.
const CHOOSING = ACTIVITIES_AND_LADDERS.filter(({ id }) => id !== 'stacking' && id !== 'toppling');

describe.each(CHOOSING.map((activity) => [activity.id, activity] as const))('%s', (_, activity) => {
  const anyDials = fc.record(
    Object.fromEntries(Object.entries(activity.dials).map(([dial, values]) => [dial, fc.constantFrom(...values)])),
  ) as fc.Arbitrary<Dials>;

  test.each([
    ['at any level', fc.constantFrom(...activity.levels)],
    ['with any dials', anyDials],
  ])('lack of room never leaves a single option, %s', (_, dialsToTry) => {
    fc.assert(
      fc.property(dialsToTry, smallFelts, fc.nat(), (dials, limits, seed) => {
        fc.pre(!String(dials.task).startsWith('touch') && (dials.together ?? 'alone') === 'alone');
        const withRoom = optionsOf(activity, dials, { ...ROOMY, maxTiles: limits.maxTiles }, seed);
        expect(optionsOf(activity, dials, limits, seed)).toBeGreaterThanOrEqual(Math.min(2, withRoom));
      }),
      { numRuns: FULL ? 300 : 75, seed: 1 },
    );
  });
});

test.each(['i-spy', 'colors', 'matching-cards', 'sorting'])('%s has one tile when that is asked for', (id) => {
  const activity = CHOOSING.find((some) => some.id === id)!;
  expect(activity.fit(activity.levels[0], { ...LIMITS.hugePhone, maxTiles: 1 }).tiles).toBe(1);
  expect(activity.fit({ ...activity.levels[0], tiles: 1 }, LIMITS.hugePhone).tiles).toBe(1);
});

test('the clues to a secret rule stay readable however full a small nest gets', () => {
  const limits = LIMITS.hugePhone;
  const [box] = nestBoxes(2, splitFor(sorting.fit(sorting.levels[9], limits), limits).work);
  for (const count of [2, 3, 8]) {
    const { beds } = secretBedding(box, count, 2, limits.minSide);
    expect(beds.length).toBeGreaterThanOrEqual(2);
    expect(Math.min(...beds.map(({ side }) => side))).toBeGreaterThan(limits.minSide / 2);
  }
});
