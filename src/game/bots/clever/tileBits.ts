import { tileSet, type Tile } from '../../../tiles/tile';
import type { Rules } from '../../rules/houseRules';
import { pipScore, tileScore } from '../../rules/score';

/** A set of tiles is this many 32-bit words: the largest set has 91 tiles. */
export const WORDS = 3;

/** A set's tiles by rank, dearest first, so that the lowest bit of some tiles is the one that `steady` plays. */
export interface TileBits {
  readonly tiles: readonly Tile[];
  /** By a tile's id. */
  readonly rankOf: ReadonlyMap<string, number>;
  readonly low: Int32Array;
  readonly high: Int32Array;
  readonly score: Int32Array;
  /** For any numbers, one bit each, the tiles that have one of them. */
  readonly having: Int32Array;
}

function build(rules: Rules): TileBits {
  const tiles = tileSet(rules.set).sort((a, b) => pipScore(b, rules) - pipScore(a, rules));
  const having = new Int32Array(WORDS << (rules.set + 1));
  for (let numbers = 0; numbers < 1 << (rules.set + 1); numbers++) {
    tiles.forEach((tile, rank) => {
      const word = numbers * WORDS + (rank >> 5);
      if (numbers & numbersOf(tile)) having[word] = (having[word] as number) | (1 << rank);
    });
  }
  return {
    tiles,
    rankOf: new Map(tiles.map((tile, rank) => [tile.id, rank])),
    low: Int32Array.from(tiles, (tile) => tile.low),
    high: Int32Array.from(tiles, (tile) => tile.high),
    score: Int32Array.from(tiles, (tile) => tileScore(tile, rules)),
    having,
  };
}

const built = new Map<string, TileBits>();

export function tileBits(rules: Rules): TileBits {
  const key = `${rules.set} ${rules.scoring} ${rules.blankPenalty}`;
  if (!built.has(key)) built.set(key, build(rules));
  return built.get(key) as TileBits;
}

/** A tile's numbers, one bit each. */
export function numbersOf(tile: Tile): number {
  return (1 << tile.low) | (1 << tile.high);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
