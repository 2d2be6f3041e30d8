import type { Facing } from '../../../boards/facing';
import type { ExecutiveDials } from '../levels';

/** Which half of a standing tile counts. */
export type HalfRule = 'top' | 'bottom' | 'bigger' | 'smaller';

export const RULE_PAIRS = {
  halves: ['top', 'bottom'],
  amounts: ['bigger', 'smaller'],
} as const satisfies Record<ExecutiveDials['rules'], readonly [HalfRule, HalfRule]>;

export function numberBy(rule: HalfRule, [top, bottom]: Facing): number {
  return { top, bottom, bigger: Math.max(top, bottom), smaller: Math.min(top, bottom) }[rule];
}

/** The rule for a board's nth tile. */
export function ruleAt({ rules, inTwos }: ExecutiveDials, at: number): HalfRule {
  const [first, second] = RULE_PAIRS[rules];
  return Math.floor(at / (inTwos ? 2 : 1)) % 2 === 0 ? first : second;
}

/** From memory, only the first tile has its sign. */
export const isSigned = ({ sign }: ExecutiveDials, at: number): boolean => sign || at === 0;
