import { describe, expect, test } from 'vitest';
import type { Laying } from '../../../src/activities/boards/search/layout';
import type { Search } from '../../../src/activities/boards/search/state';
import type { Activity } from '../../../src/activities/contract';
import { progressOf } from '../../../src/activities/run/progress';
import { searchOf } from '../../../src/therapy/measures/search';
import { sitDown } from '../byHand';
import { LIMITS } from '../limits';
import { boardOf, seeds } from '../play';
import { expectAtChance } from '../shortcuts';

/** A run with its first board ready to be searched. */
export function beginSearch(activity: Activity, plan: Parameters<typeof sitDown>[1], limits?) {
  const play = sitDown<Search>(activity, plan, limits);
  if (play.turn().betweenItems) play.chooseRight();
  return play;
}

const hasCalled = ({ tiles, number }: Search): boolean[] => tiles.map(({ low, high }) => [low, high].includes(number));
const share = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length;

/** The simulated clients that both search ladders must withstand. */
export function testSearchShortcuts(ladder: Activity, placesOf: Laying<Search>) {
  describe.each(ladder.levels.map((dials, at) => [at + 1, dials] as const))('level %i', (level, dials) => {
    const boards = seeds(300).map((seed) => boardOf(ladder, level, seed).state as Search);
    const targets = boards.map(hasCalled);

    test.each([
      ['first', 0],
      ['middle', 0.5],
      ['last', 0.999],
    ])('always picking the %s place is chance', (label, along) => {
      const attempts = targets.map((flags) => ({
        right: flags[Math.floor(along * flags.length)],
        chance: share(flags),
      }));
      expectAtChance(attempts, label);
    });

    test('searching one side alone finds half of the targets', () => {
      const attempts = targets.flatMap((flags) => {
        const middle = (flags.length - 1) / 2;
        return flags.flatMap((target, at) => (target && at !== middle ? { right: at > middle, chance: 0.5 } : []));
      });
      expectAtChance(attempts, 'one side');
    });

    test('reading only the right or the lower half of each tile finds half of the targets', () => {
      const attempts = boards.flatMap((state, seed) =>
        placesOf(state, LIMITS.landscape).flatMap(({ angle }, at) => {
          const { low, high } = state.tiles[at];
          const read = (angle + 45) % 360 < 180 ? high : low;
          return targets[seed][at] && low !== high ? { right: read === state.number, chance: 0.5 } : [];
        }),
      );
      expectAtChance(attempts, 'one half');
    });

    test.runIf(!dials.remaining)('neither a usual count nor the row of eggs tells how many there are', () => {
      const counts = targets.map((flags) => flags.filter(Boolean).length);
      for (const guess of new Set(counts)) expect(share(counts.map((count) => count === guess))).toBeLessThan(0.42);
      const eggs = seeds(20).map((seed) => progressOf(sitDown(ladder, { level, seed }).run()).total);
      expect(new Set(eggs).size).toBe(1);
    });

    test('tapping everything is reported as wrong picks, and gets no praise or higher level', () => {
      const play = beginSearch(ladder, { level, automatic: true, items: null });
      const [all, wrong] = [play.turn().shown, play.wrongChoices()];
      // A cue dims tiles only until the next find, so a few sweeps reach them all.
      const picked = new Set<string>();
      for (const id of [...all, ...all, ...all]) {
        const before = play.run().beat;
        if (!picked.has(id)) play.choose(id);
        if (play.run().beat > before) picked.add(id);
      }
      play.choose('done');
      expect(play.feedback()).toBe('Next time, look first and then pick.');
      expect(searchOf(play.run().items)!.boards[0].wrongPicks).toHaveLength(
        wrong.filter((id) => picked.has(id)).length,
      );
      play.send({ kind: 'next' });
      expect(play.run().grade.level).toBeLessThanOrEqual(level);
    });
  });
}
