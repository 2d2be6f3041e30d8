import type { Place } from './arrange';
import type { Facing } from './facing';
import { facingPlace } from './wayRound';

/** Counted from 0, from the top left. A square holds half a tile. */
export type Square = readonly [column: number, row: number];

export type Squares = readonly [first: Square, second: Square];

/** A tile whose first half is on its first square. */
export interface FlatTile {
  readonly halves: Facing;
  readonly squares: Squares;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** Tiles that lie flat on the squares of a grid. */
export interface FlatDesign extends Grid {
  readonly tiles: readonly FlatTile[];
}

/** Where a grid is drawn: its top left corner, and the side of a square. */
export interface GridAt {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** For a drawing that is measured in squares. */
export const IN_SQUARES: GridAt = { left: 0, top: 0, side: 1 };

/** A tile is a little smaller than its squares, or its edge could be taken for its dividing line. */
export const TILE_SHARE = 0.93;

/** The place that covers two squares, or is centered on one that is given twice. */
export function placeOver([[x1, y1], [x2, y2]]: Squares, { left, top, side }: GridAt): Place {
  const angle = y1 === y2 ? (x2 < x1 ? 180 : 0) : y2 < y1 ? -90 : 90;
  return { x: left + (side * (x1 + x2 + 1)) / 2, y: top + (side * (y1 + y2 + 1)) / 2, side, angle };
}

export function placeOfTile({ halves, squares }: FlatTile, at: GridAt): Place {
  return facingPlace({ ...placeOver(squares, at), side: TILE_SHARE * at.side }, halves);
}

/** The design with each square moved, on a grid of the given size. */
export function moved(design: FlatDesign, { columns, rows }: Grid, move: (square: Square) => Square): FlatDesign {
  const tiles = design.tiles.map(({ halves, squares }): FlatTile => {
    return { halves, squares: [move(squares[0]), move(squares[1])] };
  });
  return { columns, rows, tiles };
}

/** The design on the smallest grid that holds it. */
export function trimmed(design: FlatDesign): FlatDesign {
  const squares = design.tiles.flatMap((tile) => tile.squares);
  const [columns, rows] = [squares.map(([column]) => column), squares.map(([, row]) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const grid = { columns: Math.max(...columns) - left + 1, rows: Math.max(...rows) - top + 1 };
  return moved(design, grid, ([column, row]) => [column - left, row - top]);
}
