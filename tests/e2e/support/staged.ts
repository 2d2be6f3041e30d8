import { makeMove, startMatch, type Match } from '../../../src/game/match/match';
import type { Supports } from '../../../src/game/match/supports';
import { lastRound } from '../../../src/game/rules/game';
import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import { startRound } from '../../../src/game/rules/round';
import { legalMoves } from '../../../src/game/rules/view';
import { tileSet } from '../../../src/tiles/tile';
import { tiles } from '../../game/support/position';

interface Staging {
  draws?: string;
  /** How many moves have been made, each the first legal one. */
  moves?: number;
  people?: number;
  name?: string;
  rules?: Partial<Rules>;
  supports?: Supports[];
}

/** A game on a given deal, in which `|` parts the hands. */
export function staged(
  dealt: string,
  { draws = '', moves = 0, people = 1, name = 'Seat', ...more }: Staging = {},
): Match {
  const hands = dealt.split('|').map(tiles);
  const rules = { ...presetRules('quick', 2), hand: hands[0]!.length, ...more.rules };
  const placed = [...hands.flat(), ...tiles(draws)];
  const yard = [...tiles(draws), ...tileSet(rules.set).filter((tile) => !placed.includes(tile))];
  const players = hands.map((_, seat) => ({ name: `${name} ${seat}`, bot: seat < people ? undefined : 'steady' }));
  let match = startMatch({ rules, players, rounds: [startRound(rules, 0, { hands, yard })] }, more.supports ?? [], 1);
  for (let made = 0; made < moves; made++) match = makeMove(match, legalMoves(lastRound(match.game))[0]!);
  return match;
}
