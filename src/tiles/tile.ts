/** A domino. A tile that went through JSON is another object, so tiles compare by `id`. */
export interface Tile {
  readonly low: number;
  readonly high: number;
  /** The written form, lower number first: `3-5`. */
  readonly id: string;
}

export const TOP_NUMBER = 12;

const upTo = (top: number): number[] => Array.from({ length: top + 1 }, (_, n) => n);

const TILES: readonly (readonly Tile[])[] = upTo(TOP_NUMBER).map((high) =>
  upTo(high).map((low) => Object.freeze({ low, high, id: `${low}-${high}` })),
);

export function tileOf(a: number, b: number): Tile {
  const tile = TILES[Math.max(a, b)]?.[Math.min(a, b)];
  if (!tile) throw new RangeError(`No tile has ${a} and ${b} pips`);
  return tile;
}

/** Reads `3-5` or `5-3`; anything else is no tile. */
export function parseTile(text: string): Tile | undefined {
  const match = /^(\d|1[0-2])-(\d|1[0-2])$/.exec(text);
  return match ? tileOf(Number(match[1]), Number(match[2])) : undefined;
}

/** Every tile from 0-0 to the double of `top`. */
export function tileSet(top: number): Tile[] {
  return TILES.slice(0, top + 1).flat();
}

export function isDouble(tile: Tile): boolean {
  return tile.low === tile.high;
}

export function pipTotal(tile: Tile): number {
  return tile.low + tile.high;
}

export function hasNumber(tile: Tile, number: number): boolean {
  return tile.low === number || tile.high === number;
}

/** The number on the half that is not `number`. */
export function otherHalf(tile: Tile, number: number): number {
  return tile.low === number ? tile.high : tile.low;
}

export function sameTile(a: Tile | null | undefined, b: Tile | null | undefined): boolean {
  return a?.id === b?.id;
}

export function includesTile(tiles: readonly (Tile | null)[], tile: Tile): boolean {
  return indexOfTile(tiles, tile) >= 0;
}

export function withoutTile(tiles: readonly Tile[], tile: Tile): Tile[] {
  return tiles.filter(({ id }) => id !== tile.id);
}

/** Where a tile is in a list, or -1. A gap in the list is `null`. */
export function indexOfTile(tiles: readonly (Tile | null)[], tile: Tile): number {
  return tiles.findIndex((other) => other?.id === tile.id);
}

/** Each tile once, in the order in which it first comes. */
export function distinctTiles(tiles: readonly Tile[]): Tile[] {
  return tiles.filter((tile, at) => indexOfTile(tiles, tile) === at);
}
