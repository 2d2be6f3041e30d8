import type { Random } from '../../tiles/random';
import { isDouble, tileSet, type Tile } from '../../tiles/tile';
import { lowFirst, reversed, type Facing } from '../boards/facing';
import type { FlatDesign, Grid } from '../boards/flatDesign';
import type { DesignDials } from './levels';
import { shapeOf } from './shapes';
import type { View } from './views';

/** Columns and rows, by the number of tiles. */
function sizesFor(tiles: number): [number, number][] {
  if (tiles === 2) return [3, 2].flatMap((columns) => [3, 2].map((rows): [number, number] => [columns, rows]));
  return [tiles === 3 ? [4, 3] : tiles <= 5 ? [4, 4] : tiles === 6 ? [5, 4] : tiles === 7 ? [5, 5] : [6, 5]];
}

/** The grids that the dials can be played on, roomiest first. Only two tiles have smaller ones, for huge print. */
export function gridsFor({ tiles, task }: DesignDials): Grid[] {
  // A tile that stood in a middle column would be its own mirror image.
  return sizesFor(tiles).map(([columns, rows]) => ({
    columns: task === 'mirrored' ? columns + (columns % 2) : columns,
    rows,
  }));
}

/** A blank would look like an empty square, and a double can be the same after a mirror or a half turn. */
export function tilesAllowed({ range, task }: DesignDials): Tile[] {
  const noDoubles = task === 'mirrored' || task === 'upsideDown';
  return tileSet(range).filter((tile) => tile.low > 0 && !(noDoubles && isDouble(tile)));
}

/** The design's tiles and the spare ones come from one shuffle, so nothing but the model tells them apart. */
export function drawTiles(dials: DesignDials, random: Random): Tile[] {
  return random.shuffle(tilesAllowed(dials)).slice(0, dials.tiles + dials.spare);
}

export function eitherWay(tile: Tile, random: Random): Facing {
  return random.pick([lowFirst(tile), reversed(lowFirst(tile))]);
}

export function designOf(tiles: readonly Tile[], grid: Grid, view: View, random: Random): FlatDesign {
  const shape = shapeOf(tiles.length, grid, view, random);
  return { ...grid, tiles: shape.map((squares, at) => ({ halves: eitherWay(tiles[at] as Tile, random), squares })) };
}
