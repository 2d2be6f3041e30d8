import { describe, expect, test } from 'vitest';
import { executiveFunction } from '../../../../src/activities/sorting/executive-function/rules';
import { seededRandom } from '../../../../src/tiles/random';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import { expectAtChance } from '../../shortcuts';
import judge, { banks, idOf, IS_OF_KIND, READINGS } from './judge';
import { errorsOf, runOf, scoreOf, WAIT } from './playing';

const USUAL_GOAL = 0.8;

const boardsOf = (level: number, count: number) =>
  seeds(count).map((seed) => boardOf(executiveFunction, level, seed).state);
const accuracyOf = (items): number => scoreOf(items)[0] / scoreOf(items)[1];

describe.each([1, 2, 3])('stop on doubles, level %i', (level) => {
  // A run's very first tile is never a double, so these are later rounds.
  const later = { limits: LIMITS.landscape, seats: [], played: runOf(level).answer('go') };
  const rounds = seeds(400)
    .map((seed) => executiveFunction.start(executiveFunction.levels[level - 1], seededRandom(seed), later))
    .map(({ trials }) => trials.map(({ halves }) => halves));
  const tiles = rounds.flat();
  const chance = tiles.filter(IS_OF_KIND.double).length / tiles.length;
  const expectNoClue = (among: number[][], label: string) =>
    expectAtChance(
      among.map((halves) => ({ right: IS_OF_KIND.double(halves), chance })),
      label,
    );

  test('always pressing scores 60 to 70%, and never pressing 30 to 40%', () => {
    for (const seed of seeds(20)) {
      const [always, never] = ['go', WAIT].map((id) => accuracyOf(runOf(level, { seed }).playAs(() => id)));
      expect(always).toBeGreaterThanOrEqual(0.6);
      expect(always).toBeLessThanOrEqual(0.7);
      expect(always + never).toBeCloseTo(1);
    }
  });

  test('neither one half nor the place in the round foretells a double', () => {
    for (const half of [0, 1])
      for (const number of [1, 2, 3])
        expectNoClue(
          tiles.filter((halves) => halves[half] === number),
          `half ${half}: ${number}`,
        );
    for (const at of [0, 4, 9])
      expectNoClue(
        rounds.map((round) => round[at]),
        `place ${at}`,
      );
  });

  test('counting the doubles so far stays under the usual goal', () => {
    const guesses = rounds.flatMap((round) =>
      round.map((halves, at) => {
        const toCome = 3.5 - round.slice(0, at).filter(IS_OF_KIND.double).length;
        return toCome > (round.length - at) / 2 === IS_OF_KIND.double(halves);
      }),
    );
    expect(guesses.filter(Boolean).length / guesses.length).toBeLessThan(USUAL_GOAL - 0.05);
  });
});

// On the first two levels a double may be told by its one color, and their names do not say otherwise.
test('level 3 has no color to tell a double by', () => {
  expect(executiveFunction.levels.slice(0, 3).map(({ colored }) => colored)).toEqual([true, true, false]);
});

describe.each([4, 5, 6])('two rules in turn, level %i', (level) => {
  const asked = boardsOf(level, 100).flatMap((board) => board.trials.map((_, at) => ({ ...board, at })));
  const attempts = (client, chance: number) =>
    asked.map((state) => ({ right: judge(state)[0] === `nest-${client(state)}`, chance }));

  test.each(Object.keys(READINGS))(
    'always the %s number is right half the time, like either half at random',
    (rule) => {
      expectAtChance(
        attempts(({ trials, at }) => READINGS[rule](trials[at]), 1 / 2),
        rule,
      );
    },
  );

  test('always the same nest is at chance', () => {
    const { choices } = executiveFunction.levels[level - 1];
    for (const place of seeds(choices))
      expectAtChance(
        attempts(({ nests }) => nests[place], 1 / choices),
        `nest ${place}`,
      );
  });
});

describe.each([7, 8])('a changing rule, level %i', (level) => {
  const { choices } = executiveFunction.levels[level - 1];
  const pipsOf = (id: string): number => id.split('-').reduce((sum, half) => sum + Number(half), 0);

  test('always the same place is at chance', () => {
    for (const place of [0, choices - 1]) {
      const items = seeds(20).flatMap((seed) => runOf(level, { seed }).playAs((_, turn) => turn.choices[place]));
      expectAtChance(
        items.map(({ result }) => ({ right: result === 'right', chance: 1 / choices })),
        `place ${place}`,
      );
    }
  });

  test('the tile with most pips scores under a half', () => {
    const fullest = (_, turn) => [...turn.choices].sort((a, b) => pipsOf(b) - pipsOf(a))[0];
    expect(accuracyOf(seeds(20).flatMap((seed) => runOf(level, { seed }).playAs(fullest)))).toBeLessThan(0.5);
  });

  test('keeping to the first rule fills the run with errors by the old rule', () => {
    for (const seed of seeds(20)) {
      const game = runOf(level, { seed });
      const { spells } = game.run.board.state;
      const items = game.playAs((state) => judge({ ...state, spells })[0]);
      expect(errorsOf(items, 'old-rule')).toBe(items.length - spells[0].stay - 1);
    }
  });
});

describe.each([9, 10])('plan a bridge, level %i', (level) => {
  const boards = boardsOf(level, 200);
  /** What a client who looks no further than the next tile likes in the number that it leads to. */
  const LIKINGS = {
    'any tile that fits': () => 0,
    'the first that fits': (_, { place }) => -place,
    'the most pips': (number) => number,
    'the nearest to the goal': (number, { goal }) => -Math.abs(number - goal),
    'the commonest number': (number, { pile }) => pile.filter((tile) => tile.includes(number)).length,
    'the rarest number': (number, { pile }) => -pile.filter((tile) => tile.includes(number)).length,
  };

  function getsAcross([from, goal], pile, liking, random): boolean {
    let [end, hand] = [from, pile.filter((tile) => !IS_OF_KIND.double(tile))];
    for (let laid = 0; laid < pile.length / 2; laid++) {
      if (hand.some((tile) => idOf(tile) === idOf([end, goal]))) return true;
      const liked = (tile) => liking(tile[0] + tile[1] - end, { goal, pile, place: pile.indexOf(tile) });
      const [tile] = random.shuffle(hand.filter((one) => one.includes(end))).sort((a, b) => liked(b) - liked(a));
      if (!tile) return false;
      [end, hand] = [tile[0] + tile[1] - end, hand.filter((other) => other !== tile)];
    }
    return false;
  }

  test.each(Object.keys(LIKINGS))('laying %s seldom gets across, from either bank', (name) => {
    for (const ends of [banks, (state) => banks(state).reverse()]) {
      const crossed = boards.filter((state, seed) =>
        getsAcross(ends(state), state.pile, LIKINGS[name], seededRandom(seed, 1)),
      );
      expect(crossed.length / boards.length).toBeLessThan(level === 9 ? 0.4 : 0.2);
    }
  });
});
