import { span } from '../../../activities/boards/counts';
import type { BoxSize } from '../../../ui/useBoxSize';

/** The room that a tile takes, in short sides. */
export const CELL = { width: 2.2, height: 1.3 };

export const LARGEST_SIDE = 190;
/** A short line reads best unbroken, so its tiles may be this much smaller than they would be in rows. */
const LINE = { tiles: 8, share: 0.55 };

interface TileRows {
  readonly columns: number;
  readonly rows: number;
  /** A tile's short side, in pixels. */
  readonly side: number;
}

/** Even rows for `count` tiles in a box. A line is broken before its tiles go under `least`. */
export function tileRows(count: number, box: BoxSize, least: number): TileRows {
  const ways = span(1, Math.max(1, count)).map((rows): TileRows => {
    const columns = Math.max(1, Math.ceil(count / rows));
    const side = Math.min(LARGEST_SIDE, box.width / (columns * CELL.width), box.height / (rows * CELL.height));
    return { columns, rows, side };
  });
  const biggest = ways.reduce((best, way) => (way.side > best.side ? way : best));
  const enough = Math.max(least, biggest.side * (count > LINE.tiles ? 1 : LINE.share));
  return ways.find(({ side }) => side >= enough) ?? biggest;
}

/** The height that a box of this width needs for tiles no smaller than `least`. */
export function readableHeight(count: number, width: number, least: number): number {
  const columns = Math.max(1, Math.floor(width / (CELL.width * least)));
  return Math.ceil(Math.ceil(count / columns) * CELL.height * least);
}
