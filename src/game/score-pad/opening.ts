import { tileOf, type Tile } from '../../tiles/tile';
import type { Rules } from '../rules/houseRules';
import { descendingNumber } from '../rules/round';

/** The double that opens a round, where that does not depend on the deal. */
export function knownOpening(rules: Rules, round: number): Tile | undefined {
  const number = descendingNumber(rules, round);
  return rules.opening === 'descending' ? tileOf(number, number) : undefined;
}
