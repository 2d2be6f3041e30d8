import type { Facing } from './facing';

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
