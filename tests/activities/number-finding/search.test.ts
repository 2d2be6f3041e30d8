import { describe, expect, test } from 'vitest';
import { inOrderOfVisit } from '../../../src/activities/boards/search/review';
import { figureGround } from '../../../src/activities/i-spy/figure-ground/rules';
import { numberFinding } from '../../../src/activities/number-finding/rules';
import { visualScanning } from '../../../src/activities/number-finding/visual-scanning/rules';
import { sideOf } from '../../../src/storage/tally';
import { searchOf } from '../../../src/therapy/measures/search';
import { seededRandom } from '../../../src/tiles/random';
import { tileOf } from '../../../src/tiles/tile';
import { LIMITS } from '../limits';
import { seeds } from '../play';
import { beginSearch } from './searchShortcuts';

test('the review goes on to the nearest miss each time', () => {
  const misses = [1, 9, 4, 6].map((x) => tileOf(0, x));
  const order = inOrderOfVisit(misses, { x: 5.5, y: 0 }, ({ high }) => ({ x: high, y: 0 }));
  expect(order.map(({ high }) => high)).toEqual([6, 4, 1, 9]);
});

describe.each([numberFinding, visualScanning, figureGround])('$id', (activity) => {
  /** Finds only the rightmost target, and presses Done. */
  function giveUpEarly(changes = {}) {
    const play = beginSearch(activity, { level: 7, changes });
    const targets = play.turn().right;
    play.choose(targets.at(-1)!);
    play.choose('done');
    return { play, left: targets.slice(0, -1) };
  }

  test('the review reaches every miss in turn, names a side only when it changes, and records nothing', () => {
    const { play, left } = giveUpEarly();
    const { items } = play.run();
    const [visited, said] = [[], []];
    while (play.turn().kind === 'wait') {
      const [before, beat] = [play.state().reached, play.run().feedback?.beat];
      play.send({ kind: 'elapse' });
      if (play.state().reached > before) visited.push(play.state().misses[before].id);
      if (play.run().feedback?.beat !== beat) said.push(play.feedback());
    }
    expect([...visited].sort()).toEqual([...left].sort());
    const across = visited.map((id) => items.find(({ answers }) => answers[0] === id)!.spot!.x - 0.5);
    const sides = across.map((x) => (Math.abs(x) <= 0.05 ? 'middle' : x < 0 ? 'left' : 'right'));
    const changes = sides.filter((side, at) => side !== sides[at - 1]);
    expect(said).toEqual(changes.map((side) => expect.stringContaining(side)));
    expect(play.run().items).toEqual(items);
    expect(searchOf(items)!.boards[0].targets.filter(({ outcome }) => outcome === 'missed')).toHaveLength(left.length);
  });

  test.each(['stop', 'skip', 'easier', 'break', 'hint', 'time-up'] as const)(
    '%s in the review files nothing',
    (kind) => {
      for (const steps of [0, 1, 2]) {
        const { play } = giveUpEarly();
        const { items } = play.run();
        for (let step = 0; step < steps; step++) play.send({ kind: 'elapse' });
        play.send({ kind });
        expect(play.run().items).toEqual(items);
      }
    },
  );

  test('check mode files the misses, and shows none', () => {
    const { play, left } = giveUpEarly({ check: true });
    expect([play.turn().kind, play.state().misses, play.feedback()]).toEqual(['done', [], 'Thank you.']);
    expect(play.run().items.filter(({ result }) => result === 'missed')).toHaveLength(left.length);
  });

  test.each(['landscape', 'portrait', 'phone'] as const)(
    'a probe has one target on each side of the %s felt',
    (felt) => {
      const limits = LIMITS[felt];
      for (const [at, level] of activity.levels.entries())
        for (const seed of seeds(8)) {
          const dealt = activity.start(activity.fit(level, limits), seededRandom(seed), {
            limits,
            seats: [],
            probe: true,
          });
          const sides = activity.unfound(activity.pictured?.(dealt) ?? dealt, limits).map(({ spot }) => sideOf(spot.x));
          expect(sides, `level ${at + 1}, seed ${seed}`).toEqual(['left', 'right']);
        }
    },
  );
});

test.each([visualScanning, figureGround])('the last egg of $id is the last board', (ladder) => {
  for (const seed of seeds(30)) {
    const play = beginSearch(ladder, { level: 5, seed, items: 3 });
    expect(play.turn().right.length).toBeGreaterThanOrEqual(3);
  }
});
