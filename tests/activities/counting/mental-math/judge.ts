import type { MathState } from '../../../../src/activities/counting/mental-math/state';
import { tileOf, type Tile } from '../../../../src/tiles/tile';

export const tilesOn = ({ pairs }: MathState): Tile[] => pairs.map((pair) => tileOf(...pair));

const WORTH = {
  sum: (a, b) => a + b,
  'make-ten': (a, b) => a + b,
  difference: (a, b) => a - b,
  product: (a, b) => a * b,
};

/** The answer, from the tiles that the client has seen. */
export function solve({ pairs, dials: { task } }: MathState): number {
  const total = pairs.reduce((sum, [a, b]) => sum + WORTH[task](a, b), 0);
  return task === 'make-ten' ? 10 * pairs.length - total : total;
}

export default function judge(state: MathState): string[] {
  const answer = String(solve(state));
  if (state.dials.keys === 'three') return [answer];
  if (state.typed === answer) return ['enter'];
  const digits = [...'0123456789'].filter((digit) => answer.startsWith(state.typed + digit));
  return digits.length > 0 ? digits : ['erase'];
}

const size = (number: number) => Math.log(1 + number);
const adding = (a: number, b: number) => size(a + b) + Number((a % 10) + (b % 10) > 10);
const COST = {
  sum: adding,
  'make-ten': (a, b) => adding(a, b) + size(10) + 0.5,
  difference: (a) => size(a) + 0.5,
  product: (a, b) => size(a * b) + 2,
};

/**
 * The work of every operation: the log of its largest number, with 1 more for a carry, 0.5 for taking away and 2 for
 * multiplying. Each total that is held in mind adds 1, and so does having nothing to count, or no answers to choose from.
 */
export function difficulty({ pairs, dials: { task, numerals, keys } }: MathState): number {
  let [work, total] = [Number(numerals) + Number(keys === 'keypad'), 0];
  for (const [at, [a, b]] of pairs.entries()) {
    work += COST[task](a, b) + (at > 0 ? 1 + adding(total, WORTH[task](a, b)) : 0);
    total += WORTH[task](a, b);
  }
  return work;
}
