import { describe, expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS, findActivity } from '../../../src/activities/catalog';
import type { Activity } from '../../../src/activities/contract';
import { advance } from '../../../src/activities/run/advance';
import { startRun } from '../../../src/activities/run/deal';
import { canFindLevel, FINDING_ITEMS, findingLength } from '../../../src/activities/run/finding';
import { endedItems } from '../../../src/activities/run/log';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { levelFound } from '../../../src/activities/run/progress';
import type { Run } from '../../../src/activities/run/run';
import { outcomeOf } from '../../../src/storage/item';
import { seededRandom } from '../../../src/tiles/random';
import { isSwept } from '../../sweep';
import { LIMITS } from '../limits';
import { seeds } from '../play';

const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

function start(activity: Activity, seed: number, more = {}, limits = LIMITS.landscape) {
  const plan = { activity: activity.id, level: 1, seed, runId: 'run', items: findingLength(activity, 0) };
  return startRun({ ...plan, finding: true, ...more }, limits, MOMENT);
}

/** How often a client knows an item, by how far its level is above their own. Otherwise they guess. */
const knowledge = (above: number) => (above < 0 ? 0.95 : ([0.8, 0.3][above] ?? 0));

async function play(first: Run, own: number, seed: number) {
  let run = first;
  while (!run.finished) {
    const random = seededRandom(seed, run.items.length, run.beat);
    const knows = seededRandom(seed, run.items.length).float() < knowledge(run.board.grade.level - own);
    const guesses = !knows && run.open.responses.every(({ right }) => right);
    const event = await nextEvent(run, (turn, offered) => {
      if (!guesses || turn.betweenItems || (turn.deadline && random.float() < 0.5)) return undefined;
      return random.pick(offered);
    });
    const waits = guesses && event.kind === 'choose' && seededRandom(seed, run.beat).float() < 0.5;
    const waited = waits ? advance(run, { kind: 'elapse', at: MOMENT }) : run;
    run = waited === run ? advance(run, { ...event, at: MOMENT }) : waited;
  }
  return run;
}

// One rule serves them all, so a third stand for the rest.
describe.each(ACTIVITIES_AND_LADDERS.filter(canFindLevel).filter((_, at) => isSwept(at, 3)))('$id', (activity) => {
  test('lands within one level of a simulated client’s own, 9 times in 10, in a dozen items that count nowhere', async () => {
    const misses = [];
    for (const own of activity.levels.map((_, at) => at + 1))
      for (const turn of seeds(20)) {
        const seed = 100 * own + turn;
        const run = await play(start(activity, seed, { level: [1, 3, 5][turn % 3] }), own, seed);
        expect(endedItems(run).length).toBeLessThanOrEqual(FINDING_ITEMS);
        expect(new Set(run.items.map(outcomeOf))).toEqual(new Set(['not counted']));
        misses.push(Math.abs(levelFound(run)! - own));
      }
    const share = misses.filter((by) => by <= 1).length / misses.length;
    if (process.env.SHOW_FIGURES) console.log(activity.id, share);
    expect(share).toBeGreaterThanOrEqual(0.9);
  });
});

const iSpy = findActivity('i-spy')!;

test('a healthy adult is past the first level after one item, and near the top after four', async () => {
  const run = await play(start(iSpy, 1), 99, 1);
  expect(run.items.slice(0, 5).map(({ level }) => level)).toEqual([1, 4, 7, 8, 9]);
  expect(levelFound(run)).toBe(10);
});

test('Easier, Harder and errorless mode do not steer it', () => {
  const run = start(iSpy, 1, { level: 3, aids: { errorless: true } });
  expect(advance(run, { kind: 'harder', at: MOMENT })).toBe(run);
  expect(advance(run, { kind: 'fit', limits: run.limits, aids: { errorless: true }, at: MOMENT }).aids).toEqual({
    errorless: false,
  });
});

test('a run that is stopped early suggests nothing', async () => {
  let run = start(iSpy, 1);
  while (run.items.length < 5) run = advance(run, { ...(await nextEvent(run)), at: MOMENT });
  expect(levelFound(advance(run, { kind: 'stop', at: MOMENT }))).toBeUndefined();
});

test('on a small screen, an eased board still tells of its level', async () => {
  const run = await play(start(iSpy, 1, {}, LIMITS.hugePhone), 99, 1);
  expect(run.items.some(({ fitted }) => fitted)).toBe(true);
  expect(levelFound(run)).toBe(10);
});

test('after a reload it goes on from the answers so far', async () => {
  const { items } = await play(start(iSpy, 1), 6, 1);
  expect(start(iSpy, 2, { earlier: items.slice(0, 5) }).board.grade.level).toBe(items[5].level);
});
