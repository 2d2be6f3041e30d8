import { expect, test } from 'vitest';
import { iSpy } from '../../../src/activities/i-spy/rules';
import { matchingCards } from '../../../src/activities/matching-cards/rules';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { progressOf } from '../../../src/activities/run/progress';
import { executiveFunction } from '../../../src/activities/sorting/executive-function/rules';
import { sorting } from '../../../src/activities/sorting/rules';
import { sitDown } from '../byHand';

const RUNS = [iSpy, matchingCards].flatMap((activity) => [1, 7, 10].map((items) => ({ activity, items })));

test.each(RUNS)('$activity.id plays and shows exactly $items items, as levels change', async ({ activity, items }) => {
  const play = sitDown(activity, { level: 4, items, automatic: true });
  while (!play.run().finished) {
    expect(progressOf(play.run()).total).toBe(items);
    play.send(await nextEvent(play.run()));
  }
  expect(play.run().items).toHaveLength(items);
});

/** Level 8 is a run of 30 quick picks, and level 9 one of 5 bridges. */
async function afterPicks(picks: number, plan = {}) {
  const play = sitDown(executiveFunction, { level: 8, ...plan });
  while (play.run().items.length < picks) play.send(await nextEvent(play.run()));
  return play;
}

test.each([
  [0, 5],
  [12, 3],
  [29, 1],
])('after %i of 30 picks, Harder leaves %i of 5 bridges', async (picks, bridges) => {
  const play = await afterPicks(picks);
  play.send({ kind: 'harder' });
  while (!play.run().finished) play.send(await nextEvent(play.run()));
  expect(play.run().items.filter(({ level }) => level === 9)).toHaveLength(bridges);
});

test('Easier gives the share that is left back in quick items', async () => {
  const play = await afterPicks(12);
  play.send({ kind: 'harder' });
  play.send({ kind: 'easier' });
  expect(play.run().length).toBe(30);
});

test('automatic levels keep the share too: half of a run of 24, then half of one of 30', async () => {
  const play = sitDown(executiveFunction, { level: 6, automatic: true });
  while (play.run().board.grade.level === 6) play.send(await nextEvent(play.run()));
  expect([play.run().items.length, play.run().length]).toEqual([12, 12 + 15]);
});

test.each([{ items: 30 }, { changes: { items: 30 } }])('a length of its own stays: %j', async (plan) => {
  const play = await afterPicks(12, plan);
  play.send({ kind: 'harder' });
  expect(play.run().length).toBe(30);
});

test('an activity that is no ladder keeps the length that it began with', () => {
  const play = sitDown(sorting, { level: 1 });
  play.send({ kind: 'grade', grade: { level: sorting.levels.length } });
  expect([play.run().length, play.run().board.dials.items]).toEqual([6, 20]);
});
