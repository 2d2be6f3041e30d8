import type { Random } from '../../../../tiles/random';
import { hasNumber, isDouble, otherHalf, tileOf, tileSet, withoutTile, type Tile } from '../../../../tiles/tile';
import { span } from '../../../boards/counts';
import { lowFirst, reversed, type Facing } from '../../../boards/facing';

export interface Crossing {
  /** The numbers along the one shortest way, from the near bank to the far one. */
  readonly way: readonly number[];
  /** The tiles as they lie on the tray. */
  readonly pile: readonly Facing[];
}

/** Of this many piles, the one that luck is least likely to solve is dealt. */
const CANDIDATES = 24;

/** Half of a pile makes the bridge. */
export const stepsFor = (pile: number): number => pile / 2;

/** The least range that leaves two numbers off the way, for wrong turns to lead to. */
export const leastRange = (pile: number): number => stepsFor(pile) + 2;

export const tilesAlong = (way: readonly number[]): Tile[] =>
  way.slice(1).map((number, at) => tileOf(way[at] as number, number));

/** Whether the way is still the only one that is no longer. Numbers are points, and tiles are paths between them. */
function isOnlyWay(way: readonly number[], tiles: readonly Tile[], range: number): boolean {
  const goal = way.at(-1) as number;
  let walks = span(0, range).map((number) => Number(number === way[0]));
  let arrivals = 0;
  for (let step = 1; step < way.length; step++) {
    const next = walks.map(() => 0);
    for (const { low, high } of tiles) {
      next[low] = (next[low] as number) + (walks[high] as number);
      next[high] = (next[high] as number) + (walks[low] as number);
    }
    arrivals += next[goal] as number;
    walks = next;
  }
  return arrivals === 1;
}

/** The way's tiles, and as many others as asked for. Doubles fool nobody, so they come only when nothing else can. */
function pileAround(way: readonly number[], size: number, range: number, random: Random): Tile[] {
  const tiles = tilesAlong(way);
  const spare = random.shuffle(tiles.reduce(withoutTile, tileSet(range)));
  for (const tile of spare) {
    if (tiles.length === size) break;
    const joins = tiles.some((other) => hasNumber(other, tile.low) || hasNumber(other, tile.high));
    if (joins && !isDouble(tile) && isOnlyWay(way, [...tiles, tile], range)) tiles.push(tile);
  }
  return [...tiles, ...spare.filter(isDouble)].slice(0, size);
}

/** The chance of getting across by always laying a tile that fits and that `liking` puts first. */
function luck(way: readonly number[], tiles: readonly Tile[], liking: (leadsTo: number) => number): number {
  return way.slice(0, -1).reduce((chance, end, at) => {
    const fitting = tiles.filter((tile) => hasNumber(tile, end) && !isDouble(tile));
    const onward = fitting.map((tile) => otherHalf(tile, end)).filter((number) => number !== way[at - 1]);
    // Anyone takes the last step once it is there.
    if (at === way.length - 2 && at > 0) return chance;
    const liked = onward.filter((number) => liking(number) === Math.max(...onward.map(liking)));
    return liked.includes(way[at + 1] as number) ? chance / liked.length : 0;
  }, 1);
}

/** How well play without a plan does from either bank: any tile that fits, or the one to the commonest number. */
function easeOf(way: readonly number[], tiles: readonly Tile[]): number {
  const commonness = (number: number): number => tiles.filter((tile) => hasNumber(tile, number)).length;
  const from = (bank: readonly number[]): number => luck(bank, tiles, () => 0) + luck(bank, tiles, commonness) / 2;
  return from(way) + from([...way].reverse());
}

export function dealCrossing(size: number, range: number, random: Random): Crossing {
  const way = random.shuffle(span(0, range)).slice(0, stepsFor(size) + 1);
  const candidates = Array.from({ length: CANDIDATES }, () => {
    const tiles = pileAround(way, size, range, random);
    return { tiles, ease: easeOf(way, tiles) };
  });
  const { tiles } = candidates.reduce((best, other) => (other.ease < best.ease ? other : best));
  const pile = random.shuffle(tiles).map((tile) => random.pick([lowFirst(tile), reversed(lowFirst(tile))]));
  return { way, pile };
}
