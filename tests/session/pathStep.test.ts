import { expect, test } from 'vitest';
import { strandOfLadder } from '../../src/activities/ids';
import { minutesUsed } from '../../src/path/playtime';
import { shareOfPath } from '../../src/session/pathStep';
import { sitDown, stepOf } from './byHand';

const pathOf = (unit, amount: number) => sitDown([stepOf('path', { length: { unit, amount } })]).open();

function playOut(play) {
  for (play.onward(); !play.run().finished; play.onward()) play.right();
  return play;
}

test('a playtime mixes the strands, has one race, and ends with its minutes', () => {
  const play = playOut(pathOf('rounds', 10));
  const items = play.items();
  const races = new Set(items.filter(({ activity }) => activity === 'hen-race').map(({ board }) => board));
  expect(races.size).toBe(1);
  expect(new Set(items.flatMap(({ activity }) => strandOfLadder(activity) ?? [])).size).toBeGreaterThanOrEqual(5);
  expect(items.every(({ level, result }) => level !== null && result !== 'unfinished')).toBe(true);
  expect(minutesUsed(items)).toBeGreaterThanOrEqual(10);
  expect(minutesUsed(items.filter(({ board }) => board !== items.at(-1).board))).toBeLessThan(10);
  expect(play.seat().record.steps[0]).toMatchObject({ status: 'done' });
  expect(play.seat().record.steps[0].reached).toBeUndefined();
});

test('a step of the path can be set in items', () => {
  expect(playOut(pathOf('items', 3)).items()).toHaveLength(3);
});

test('a worked example is not recorded, and the same task is then asked', () => {
  const play = pathOf('rounds', 10);
  while (!play.run().board.example) {
    play.right();
    play.onward();
  }
  const [{ plan, grade }, before] = [play.run(), play.items().length];
  for (; play.run().board.example; play.onward()) play.right();
  expect(play.items()).toHaveLength(before);
  expect([play.run().plan.activity, play.run().grade.level]).toEqual([plan.activity, grade.level]);
});

test('Easier, Harder and the dials do nothing on the path', () => {
  const play = pathOf('rounds', 10);
  const { board } = play.run();
  for (const event of [{ kind: 'harder' }, { kind: 'easier' }, { kind: 'grade', grade: { level: 5 } }]) play.act(event);
  expect(play.run().board).toEqual(board);
});

test('a reload keeps the eggs, and a long absence uses up little', () => {
  const play = pathOf('rounds', 10);
  while (play.items().length < 4) play.right();
  const share = shareOfPath(play.session);
  // Each board, a worked example too, counts for 15 seconds.
  expect(share).toBeCloseTo((play.items().at(-1).board + 1) / 40);
  play.reload().open();
  expect(shareOfPath(play.session)).toBe(share);
  play.now += 20 * 60_000;
  while (play.items().length < 5) play.right();
  expect(shareOfPath(play.session)).toBeLessThanOrEqual(share + 0.151);
});
