import { startMatch, type Match } from '../../../src/game/match/match';
import type { Supports } from '../../../src/game/match/supports';
import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import { play, startRound } from '../../../src/game/rules/round';
import { legalMoves } from '../../../src/game/rules/view';
import { includesTile, tileSet } from '../../../src/tiles/tile';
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
  const yard = [...tiles(draws), ...tileSet(rules.set).filter((tile) => !includesTile(placed, tile))];
  const players = hands.map((_, seat) => ({ name: `${name} ${seat}`, bot: seat < people ? undefined : 'steady' }));
  let round = startRound(rules, 0, { hands, yard });
  for (let made = 0; made < moves; made++) round = play(round, legalMoves(round)[0]!);
  return startMatch({ rules, players, rounds: [round] }, more.supports ?? [], 1);
}
