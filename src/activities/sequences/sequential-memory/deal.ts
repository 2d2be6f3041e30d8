import type { Random } from '../../../tiles/random';
import { tileOf, type Tile } from '../../../tiles/tile';
import { span } from '../../boards/counts';

/** Every tile is a double, so that each is one thing to remember. A number stands for its double. */
export interface Deal {
  /** In the order in which they are shown. */
  readonly sequence: readonly number[];
  readonly tray: readonly number[];
}

export const doubleOf = (number: number): Tile => tileOf(number, number);

/** How many of the latest tiles cannot come next. Two always can, so no tile is known by being the last one left. */
const restingOf = (tiles: number): number => tiles - 2;

export function deal(length: number, tiles: number, random: Random): Deal {
  const numbers = span(1, tiles);
  const sequence: number[] = [];
  while (sequence.length < length) {
    const resting = sequence.slice(Math.max(0, sequence.length - restingOf(tiles)));
    sequence.push(random.pick(numbers.filter((number) => !resting.includes(number))));
  }
  return { sequence, tray: random.shuffle(numbers) };
}

/** How many different sequences could have been dealt, which is what a guess is out of. */
export function waysToDeal({ sequence, tray }: Deal): number {
  return sequence.reduce((ways, _, at) => ways * (tray.length - Math.min(at, restingOf(tray.length))), 1);
}
