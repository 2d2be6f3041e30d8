import fc from 'fast-check';
import type { Bot } from '../../../src/game/bots/bot';
import { RULE_NAMES, RULE_VALUES, rulesProblem, type Rules } from '../../../src/game/rules/houseRules';
import { play, shuffleAndDeal, startRound, type Round } from '../../../src/game/rules/round';
import { movesFor, viewOf } from '../../../src/game/rules/view';
import { seededRandom } from '../../../src/tiles/random';

export interface AnySetup {
  rules: Rules;
  players: number;
  seed: number;
}

const anyRules = fc.record(
  Object.fromEntries(RULE_NAMES.map((name) => [name, fc.constantFrom<unknown>(...RULE_VALUES[name])])),
  { noNullPrototype: true },
) as fc.Arbitrary<Rules>;

/** Any mix of house rules that can be played, by any number of players. */
export const anySetup: fc.Arbitrary<AnySetup> = fc
  .record({ rules: anyRules, players: fc.integer({ min: 2, max: 8 }), seed: fc.nat() })
  .filter(({ rules, players }) => !rulesProblem(rules, players));

/** Makes any legal move, and forgets half of its last-tile calls. */
export const careless: Bot = (view, random) => {
  const move = random.pick(movesFor(view));
  return move.kind === 'play' && move.call ? { ...move, call: random.float() < 0.5 } : move;
};

/** Every position of one carelessly played round, from the deal to the end. */
export function randomRound({ rules, players, seed }: AnySetup): Round[] {
  const random = seededRandom(seed);
  let round = startRound(rules, seed % rules.rounds, shuffleAndDeal(rules, players, random));
  const positions = [round];
  while (!round.ending) {
    if (positions.length > 2000) throw new Error('The round does not end');
    round = play(round, careless(viewOf(round), random));
    positions.push(round);
  }
  return positions;
}
