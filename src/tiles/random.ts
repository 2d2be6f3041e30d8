import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<T>(options: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** Neighboring seeds start the generator on nearly equal numbers, so they are scrambled first. */
function scramble(seeds: readonly number[]): number {
  let mixed = 0x9e3779b9;
  for (const seed of seeds) {
    mixed = Math.imul(mixed ^ seed, 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    mixed ^= mixed >>> 13;
  }
  return mixed;
}

/** `int` gives a whole number between its two, both included. */
export function shuffleBy<T>(int: Random['int'], items: readonly T[]): T[] {
  const shuffled = [...items];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = int(0, last);
    [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
  }
  return shuffled;
}

/** The same seeds give the same numbers. Add a round or board number for a stream of its own. */
export function seededRandom(...seeds: number[]): Random {
  const generator = xoroshiro128plus(scramble(seeds));
  for (let warmUp = 0; warmUp < 8; warmUp++) generator.next();
  const int = (min: number, max: number): number => uniformInt(generator, min, max);

  return {
    int,
    float: () => uniformFloat64(generator),
    pick<T>(options: readonly T[]): T {
      if (options.length === 0) throw new RangeError('There is nothing to pick from');
      return options[int(0, options.length - 1)] as T;
    },
    shuffle: (items) => shuffleBy(int, items),
  };
}
