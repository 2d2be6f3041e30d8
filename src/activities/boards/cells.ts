import type { Area, Place } from './arrange';

/** The space that one piece takes with its gap, in short sides, and how it is turned. */
export interface Cell {
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

export const LYING: Cell = { width: 2.22, height: 1.24, angle: 0 };
export const STANDING: Cell = { width: 1.24, height: 2.22, angle: 90 };

const LARGEST_SIDE = 170;

function bestGrid(count: number, cell: Cell, area: Area): { rows: number; columns: number; side: number } {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const [rows, columns] = [index + 1, Math.ceil(count / (index + 1))];
    const side = Math.min(LARGEST_SIDE, area.width / (columns * cell.width), area.height / (rows * cell.height));
    return { rows, columns, side };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}

export function sideInCells(count: number, cell: Cell, area: Area): number {
  return bestGrid(count, cell, area).side;
}

/** Places in reading order, all turned the same way, centered in the area. */
export function inCells(count: number, cell: Cell, area: Area): Place[] {
  const { rows, columns, side } = bestGrid(count, cell, area);
  const { left = 0, top = 0, width, height } = area;
  const across = Math.min(width / columns, (cell.width + 0.3) * side);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: left + width / 2 + ((index % columns) - (inRow - 1) / 2) * across,
      y: top + height / 2 + (row - (rows - 1) / 2) * cell.height * side,
      side,
      angle: cell.angle,
    };
  });
}

/** Whichever way the tiles come out bigger. Tiles lie unless standing gains a tenth. */
export function roomiestCell(count: number, area: Area): Cell {
  const [lying, standing] = [sideInCells(count, LYING, area), sideInCells(count, STANDING, area)];
  return standing > lying * (lying < area.minSide ? 1 : 1.1) ? STANDING : LYING;
}
