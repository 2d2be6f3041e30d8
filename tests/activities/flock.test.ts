import { expect, test } from 'vitest';
import { careFor, earnsCare, giftsOf, hatchedHens, withCare } from '../../src/activities/flock';
import { advance } from '../../src/activities/run/advance';
import { startRun } from '../../src/activities/run/deal';
import { nextEvent } from '../../src/activities/run/nextEvent';
import { keepsakesOf } from '../../src/storage/records/keepsakes';
import { LIMITS } from './limits';

const MOMENT = { ms: 0, time: '2027-03-02T10:00:00.000-08:00', input: 'touch' } as const;

function after(finishes: ['run' | 'playtime', string][]) {
  return finishes.reduce(
    (kept, [finished, day]) => ({ ...kept, ...withCare(kept, careFor(kept, finished, day), day) }),
    keepsakesOf({}),
  );
}

test('runs hatch one chicken a day, and feed the others', () => {
  const kept = after(Array(12).fill(['run', 'monday']));
  expect(hatchedHens(kept)).toEqual([0]);
  expect(careFor(kept, 'run', 'monday', 5)).toEqual({ hen: 0, kind: 'fed' });
  expect(careFor(kept, 'run', 'tuesday')).toEqual({ hen: 1, kind: 'hatched' });
});

test('every playtime brings something new: nine chickens, and then gifts', () => {
  const kept = after([['run', 'monday'], ...Array(19).fill(['playtime', 'monday'])]);
  expect(hatchedHens(kept)).toHaveLength(9);
  expect([0, 1, 2, 8].map((hen) => giftsOf(kept, hen))).toEqual([2, 2, 1, 1]);
});

test.each([
  ['pressing only Done', (turn) => turn.tools[0], false],
  ['finding the tiles', undefined, true],
])('a search that is finished by %s', async (_, player, earns) => {
  let run = startRun({ activity: 'number-finding', level: 1, seed: 1, runId: 'run' }, LIMITS.landscape, MOMENT);
  while (!run.finished) run = advance(run, { ...(await nextEvent(run, player)), at: MOMENT });
  expect(earnsCare(run.items)).toBe(earns);
});
