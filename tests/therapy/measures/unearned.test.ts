import { expect, test } from 'vitest';
import { turnOf } from '../../../src/activities/run/run';
import { MEASURES } from '../../../src/storage/measures';
import { seededRandom } from '../../../src/tiles/random';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { totalsOf } from '../../../src/therapy/measures/totals';
import { runOf, WAIT } from '../../activities/sorting/executive-function/playing';
import { seeds } from '../../activities/play';
import { note, sessionOn } from '../records';

// Clients who do not do the task, against the goals that the form starts with.

function meets(measure, items): boolean {
  const goal = {
    ...{ activity: 'sorting:executive-function', lowestLevel: null, medium: 'screen', timing: 'direct' },
    ...{ measure, criterion: MEASURES[measure].criterion.start, cueLimit: null, fewestItems: 1 },
    ...{ needed: 1, outOf: 1, from: null, by: '2099-06-01', countsHome: false },
  };
  return goalProgress(goal, [sessionOn(1, [...items])]).metOn !== undefined;
}

const flawless = (_, turn) => turn.right[0] ?? WAIT;

/** Takes hints until the answer is shown, and then follows them. */
function hinted(level: number) {
  const game = runOf(level);
  for (game.settle(); !game.run.finished; game.settle()) {
    for (let hint = 0; hint < 3; hint++) game.send({ kind: 'hint' });
    game.answer(turnOf(game.run).right[0]);
  }
  return game.run.items;
}

test.each([
  ['false-starts', 3],
  ['response-time', 3],
  ['old-rule-errors', 7],
  ['extra-moves', 9],
])('a flawless client meets the goal on %s', (measure, level) => {
  expect(meets(measure, runOf(level).playAs(flawless))).toBe(true);
});

test('never pressing meets no goal on false starts or response time', () => {
  const items = runOf(3).playAs(() => WAIT);
  expect([meets('false-starts', items), meets('response-time', items)]).toEqual([false, false]);
});

test('errorless play meets no goal on false starts or moves', () => {
  const errorless = (level: number) => runOf(level, { aids: { errorless: true } }).playAs(flawless);
  expect([meets('false-starts', errorless(3)), meets('extra-moves', errorless(9))]).toEqual([false, false]);
});

test('hints meet no goal on moves or errors by the old rule', () => {
  expect([meets('extra-moves', hinted(9)), meets('old-rule-errors', hinted(7))]).toEqual([false, false]);
});

test.each([7, 8])('picking at random at level %i seldom meets a goal on errors by the old rule', (level) => {
  const met = seeds(100).filter((seed) => {
    const random = seededRandom(seed, 1);
    return meets(
      'old-rule-errors',
      runOf(level, { seed }).playAs((_, { choices }) => random.pick(choices)),
    );
  });
  expect(met.length).toBeLessThanOrEqual(5);
});

test('a fair guess is named as one, and a guess that took hints is scored as cued', () => {
  const items = [...runOf(7).playAs(flawless)];
  const { guesses, excluded } = totalsOf(sessionOn(1, items).tallies);
  expect([guesses > 0, excluded]).toEqual([true, 0]);
  expect(note(items)).toContain(`${guesses} tries before the rule could be known, not scored.`);
  expect(totalsOf(sessionOn(1, [...hinted(7)]).tallies)).toMatchObject({ guesses: 0, independent: 0, cued: 30 });
});
