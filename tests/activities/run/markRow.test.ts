import { expect, test } from 'vitest';
import { designs } from '../../../src/activities/designs/rules';
import { henRace } from '../../../src/activities/hen-race/rules';
import { figureGround } from '../../../src/activities/i-spy/figure-ground/rules';
import { longLine } from '../../../src/activities/long-line/rules';
import { matchingCards } from '../../../src/activities/matching-cards/rules';
import { numberFinding } from '../../../src/activities/number-finding/rules';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import type { RunEvent } from '../../../src/activities/run/run';
import { markRowOf } from '../../../src/activities/runner/markRow';
import { sequences } from '../../../src/activities/sequences/rules';
import { executiveFunction } from '../../../src/activities/sorting/executive-function/rules';
import { sorting } from '../../../src/activities/sorting/rules';
import { sitDown } from '../byHand';

/** Plays a run to its end, with `change` after its first item, and gives the row at each step. */
async function rowsOf(activity, plan, change?: RunEvent) {
  const play = sitDown(activity, plan);
  const rows = [markRowOf(play.run())!];
  while (!play.run().finished) {
    const due = play.run().items.length > 0 && change;
    if (due) change = undefined;
    play.send(due || (await nextEvent(play.run())));
    rows.push(markRowOf(play.run(), rows.at(-1))!);
  }
  return { rows, run: play.run() };
}

const UNEVEN = [longLine, sorting, sequences, designs, matchingCards, numberFinding, henRace, figureGround];

test.each([...UNEVEN, executiveFunction])('the eggs of $id keep their number, and only ever fill', async (activity) => {
  for (let level = 1; level <= activity.levels.length; level++)
    for (const kind of ['easier', 'harder', undefined] as const) {
      const { rows } = await rowsOf(activity, { level, automatic: !kind }, kind && { kind });
      const [filled, where] = [rows.map((row) => row.filled), `level ${level}, ${kind}`];
      expect([...new Set(rows.map((row) => row.marks))], where).toEqual([filled.at(-1)]);
      expect(filled, where).toEqual(filled.toSorted((a, b) => a - b));
    }
});

test('each item fills one egg while the length holds', async () => {
  const { rows } = await rowsOf(sorting, { level: 4 });
  expect(rows.map(({ filled }) => filled)).toEqual(rows.map(({ done }) => done));
});

test('a length that is set by hand starts a new row', async () => {
  const { rows } = await rowsOf(longLine, { level: 2 }, { kind: 'grade', grade: { level: 2, changes: { items: 12 } } });
  expect(rows.at(-1)!.marks).toBeGreaterThanOrEqual(12);
});

test('after Harder, Long line deals no more tiles than the run still needs', async () => {
  const { run } = await rowsOf(longLine, { level: 2 }, { kind: 'harder' });
  expect(run.items).toHaveLength(6);
});

test('a search that fitted one board, and so showed no eggs, gets them when Easier makes it several', () => {
  const play = sitDown(numberFinding, { level: 2, changes: { items: 3 } });
  const before = markRowOf(play.run())!;
  play.send({ kind: 'easier' });
  const after = markRowOf(play.run(), before)!;
  expect([before.marks, after.marks]).toEqual([1, 2]);
});
