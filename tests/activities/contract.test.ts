import { describe, expect, test } from 'vitest';
import { ACTIVITIES, ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import type { Activity, Dials } from '../../src/activities/contract';
import { COLOR_ONLY } from '../../src/activities/ids';
import { seededRandom } from '../../src/tiles/random';
import { isSwept } from '../sweep';
import { faultsAsJson, throughJson } from './plainJson';
import { wander } from './wandering';

const MOST_STEPS = 80;

/** Every level, then free play and mixes of dials, which reach what no level sets. */
function settingsOf(activity: Activity): [string, Dials][] {
  const random = seededRandom(1);
  const mixed = () =>
    Object.fromEntries(Object.entries(activity.dials).map(([dial, values]) => [dial, random.pick(values)])) as Dials;
  const { levels, freePlayDial } = activity;
  return [
    ...levels.map((dials, at) => [`level ${at + 1}`, dials]),
    ...(freePlayDial ? [['free play', { ...levels[1], [freePlayDial]: true }]] : []),
    ...Array.from({ length: activity.simulate ? 2 : 12 }, (_, at) => [`mix ${at + 1}`, mixed()]),
  ] as [string, Dials][];
}

describe.each(ACTIVITIES_AND_LADDERS)('$id', (activity) => {
  // A simulation is slow, so those activities get one seed for each setting. The others' settings share out three.
  const seedsAt = (at: number) => (activity.simulate ? [1] : [1, 2, 3].filter((seed) => isSwept(at + seed, 3)));

  test.each(settingsOf(activity).map(([name, wanted], at) => [name, wanted, seedsAt(at)] as const))(
    '%s plays on the same through JSON, and reports what it declares',
    async (_, wanted, seeds) => {
      for (const seed of seeds) {
        const people = activity.sharing && seed > 1 ? Math.min(seed, activity.sharing.mostSeats) : 0;
        const { dials, limits, steps } = await wander(activity, wanted, seed, MOST_STEPS, people);
        const seen = (state: unknown) =>
          throughJson([activity.turn(state), activity.itemCount?.(state), activity.unfound?.(state, limits)]);
        const declared = activity.measures?.(dials) ?? [];

        let copy = throughJson(steps[0].state);
        let resimulated = 0;
        for (const { state, action, reply } of steps) {
          expect(faultsAsJson([state, action, reply])).toEqual([]);
          expect(seen(copy)).toEqual(seen(state));
          if (action.kind === 'choose') {
            expect(activity.step(state, { kind: 'choose', id: 'nothing-1' }, limits)).toEqual({ state });
          }
          if (action.kind === 'settle' && resimulated++ === 0) {
            expect(throughJson(await activity.simulate!(copy))).toEqual(throughJson(action.outcome));
          }
          const again = throughJson(activity.step(copy, throughJson(action), limits));
          expect(again).toEqual(throughJson(reply));
          copy = again.state;

          for (const { measure, values = {} } of reply.ended ?? []) {
            expect(measure).toBe(declared[0]);
            if (measure) expect(declared).toEqual(expect.arrayContaining(Object.keys(values)));
          }
        }
        expect(seen(copy)).toEqual(seen(steps.at(-1).reply.state));
      }
    },
  );

  test('declares only dials that it has', () => {
    const { dials, levels, sharing, freePlayDial } = activity;
    if (freePlayDial) expect(dials[freePlayDial]).toEqual([false, true]);
    expect(Object.keys(dials)).toEqual(expect.arrayContaining([...(sharing?.dials ?? [])]));
    for (const level of levels) {
      expect(level).toMatchObject(sharing?.alone ?? {});
      for (const clutter of dials.clutter ?? []) expect(activity.clutter?.({ ...level, clutter })).toBe(clutter);
    }
  });
});

test('the home screen’s list of activities that need color is what they declare', () => {
  expect(COLOR_ONLY).toEqual(ACTIVITIES.filter(({ needsColor }) => needsColor).map(({ id }) => id));
});

test('the check for plain JSON finds each thing that JSON would change', () => {
  const spoiled = [Infinity, NaN, new Set(), new Map(), () => 0, [undefined], Array(1), new Date(0)];
  expect(spoiled.map((value) => faultsAsJson({ value }).length)).toEqual(spoiled.map(() => 1));
  expect(faultsAsJson({ left: undefined, gap: [null] })).toEqual([]);
});
