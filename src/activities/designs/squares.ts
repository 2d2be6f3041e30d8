import { span } from '../boards/counts';
import type { Grid, Square, Squares } from '../boards/flatDesign';

/** As on a map: `a1` is the top left. */
export const squareId = ([column, row]: Square): string => `${String.fromCharCode(97 + column)}${row + 1}`;

export const sameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const includesSquare = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => sameSquare(other, square));

export const areNeighbors = (a: Square, b: Square): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

export const byReading = (a: Square, b: Square): number => a[1] - b[1] || a[0] - b[0];

/** The upper or left one. */
export const firstRead = ([a, b]: Squares): Square => (byReading(a, b) < 0 ? a : b);

export const isLying = ([a, b]: Squares): boolean => a[1] === b[1];

export function squaresOf({ columns, rows }: Grid): Square[] {
  return span(0, rows - 1).flatMap((row) => span(0, columns - 1).map((column): Square => [column, row]));
}

/** The way that leads most directly from one square to another. */
export function wayTo(from: Square, to: Square): 'up' | 'down' | 'left' | 'right' {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}
