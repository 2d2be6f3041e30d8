import type { ErrorKind } from '../../storage/item';
import type { Random } from '../../tiles/random';
import { hasNumber, otherHalf, tileSet, withoutTile, type Tile } from '../../tiles/tile';

/** How alike the wrong tiles are: nothing shared, any tile, one half shared, or one pip off. */
export const LIKENESSES = ['unlike', 'mixed', 'half', 'close'] as const;
export type Likeness = (typeof LIKENESSES)[number];

export function errorBetween(wanted: Tile, picked: Tile): ErrorKind {
  const shared = [wanted.low, wanted.high].find((number) => hasNumber(picked, number));
  if (shared === undefined) return 'other';
  return Math.abs(otherHalf(wanted, shared) - otherHalf(picked, shared)) === 1 ? 'one-pip-off' : 'one-half-right';
}

const PREFERENCE: Record<Likeness, readonly ErrorKind[]> = {
  unlike: ['other', 'one-half-right', 'one-pip-off'],
  mixed: [],
  half: ['one-half-right', 'one-pip-off', 'other'],
  close: ['one-pip-off', 'one-half-right', 'other'],
};

/** Up to `count` wrong tiles from `pool`, as near to the likeness as the pool allows. */
export function lookalikes(
  wanted: Tile,
  pool: readonly Tile[],
  count: number,
  likeness: Likeness,
  random: Random,
): Tile[] {
  const rank = (tile: Tile): number => PREFERENCE[likeness].indexOf(errorBetween(wanted, tile));
  const others = random.shuffle(withoutTile(pool, wanted));
  return others.sort((a, b) => rank(a) - rank(b)).slice(0, count);
}

/** Tiles to search among. The first has two different colors, so that every kind of clue can tell it. */
export function tilesToSearch(count: number, range: number, likeness: Likeness, random: Random): Tile[] {
  const set = tileSet(range);
  const first = random.pick(set.filter(({ low, high }) => low > 0 && low < high));
  return [first, ...lookalikes(first, set, count - 1, likeness, random)];
}
