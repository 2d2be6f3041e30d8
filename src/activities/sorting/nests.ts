import type { Random } from '../../tiles/random';
import { hasNumber, isDouble, pipTotal, type Tile } from '../../tiles/tile';
import { span } from '../boards/counts';

export type Condition =
  | { readonly kind: 'color' | 'number'; readonly number: number }
  | { readonly kind: 'doubles'; readonly double: boolean }
  | { readonly kind: 'total'; readonly from: number; readonly to: number }
  | { readonly kind: 'parity'; readonly odd: boolean };

/** A nest takes the tiles that meet all of its conditions. */
export type Nest = readonly [Condition, ...Condition[]];

export type Rule = Condition['kind'] | 'both';

export function meets(tile: Tile, condition: Condition): boolean {
  switch (condition.kind) {
    case 'doubles':
      return isDouble(tile) === condition.double;
    case 'total':
      return pipTotal(tile) >= condition.from && pipTotal(tile) <= condition.to;
    case 'parity':
      return (pipTotal(tile) % 2 === 1) === condition.odd;
    default:
      return hasNumber(tile, condition.number);
  }
}

export function belongs(tile: Tile, nest: Nest): boolean {
  return nest.every((condition) => meets(tile, condition));
}

/** Bands of totals that hold about as many tiles each. */
function bands(count: number, range: number, random: Random): Condition[] {
  const [middle, reach] = [range + random.int(-1, 0), Math.ceil(range / 4)];
  const tops =
    count <= 2 ? [middle] : count === 3 ? [middle - reach, middle + reach] : [middle - reach, middle, middle + reach];
  return [...tops, 2 * range].map((to, index) => ({ kind: 'total', from: (tops[index - 1] ?? -1) + 1, to }));
}

const PARITIES: Condition[] = [true, false].map((odd) => ({ kind: 'parity', odd }));

export function nestsFor(rule: Rule, count: number, range: number, random: Random): Nest[] {
  const numbers = random.shuffle(span(1, range));
  const some = (conditions: Condition[]): Nest[] =>
    random
      .shuffle(conditions)
      .slice(0, count)
      .map((one) => [one]);
  switch (rule) {
    case 'doubles':
      return some([true, false].slice(0, count).map((double) => ({ kind: rule, double })));
    case 'parity':
      return some(PARITIES);
    case 'total':
      return count === 1 ? some(bands(2, range, random)) : bands(count, range, random).map((band) => [band]);
    case 'both': {
      const sums = random.pick([PARITIES, bands(2, range, random)]);
      const crossed = numbers
        .slice(0, 2)
        .flatMap((number) => sums.map((sum): Nest => [{ kind: 'number', number }, sum]));
      return count === 1 ? [random.pick(crossed)] : crossed.slice(0, count);
    }
    default:
      return some(numbers.slice(0, count).map((number) => ({ kind: rule, number })));
  }
}

/** For the record: `has 3 & odd`. */
export function nestNotation(nest: Nest): string {
  const written = nest.map((condition) => {
    if (condition.kind === 'doubles') return condition.double ? 'double' : 'not double';
    if (condition.kind === 'parity') return condition.odd ? 'odd' : 'even';
    if (condition.kind === 'total') return `total ${condition.from}..${condition.to}`;
    return `${condition.kind === 'color' ? 'color' : 'has'} ${condition.number}`;
  });
  return written.join(' & ');
}
