import type { Random } from '../../tiles/random';
import type { Grid, Square, Squares } from '../boards/flatDesign';
import { areNeighbors, includesSquare, isLying, squaresOf } from './squares';
import type { View } from './views';

/** A shape is `folded` like a tree or an arch, `spun` like a pinwheel, or `free` like a path. */
type Balance = 'folded' | 'spun' | 'free';

/** A shape that its view left unchanged would look as if nothing had been done to it. */
const BALANCES: Record<View, readonly Balance[]> = {
  same: ['folded', 'folded', 'spun', 'free'],
  mirrored: ['spun', 'free'],
  upsideDown: ['folded', 'free'],
  right: ['folded', 'folded', 'free'],
  left: ['folded', 'folded', 'free'],
};

/** How many shapes are grown for the most open one to be kept. */
const SKETCHES = 5;

/** Every way to lay one tile on the grid. */
function placesOn(grid: Grid): Squares[] {
  return squaresOf(grid).flatMap(([column, row]) => {
    const beyond: Square[] = [];
    if (column + 1 < grid.columns) beyond.push([column + 1, row]);
    if (row + 1 < grid.rows) beyond.push([column, row + 1]);
    return beyond.map((second): Squares => [[column, row], second]);
  });
}

/** How many sides of squares the two have in common. */
function contact(some: readonly Square[], others: readonly Square[]): number {
  return some.reduce((sum, square) => sum + others.filter((other) => areNeighbors(square, other)).length, 0);
}

/** Each square's twin. The middle of the shape may lie half a square off the grid's. */
function twinning(balance: Balance, { columns, rows }: Grid, random: Random): (square: Square) => Square {
  const [across, down] = [columns - 1 + random.int(-1, 1), rows - 1 + random.int(-1, 1)];
  if (balance === 'free') return (square) => square;
  return ([column, row]) => [across - column, balance === 'spun' ? down - row : row];
}

/** Adds tiles that touch the shape, each with its twin while there is room. The first tile lies across. */
function grow(count: number, grid: Grid, twinOf: (square: Square) => Square, random: Random): Squares[] {
  const [shape, places] = [[] as Squares[], placesOn(grid)];
  while (shape.length < count) {
    const taken = shape.flat();
    const open = squaresOf(grid).filter((square) => !includesSquare(taken, square));
    const isOpen = (place: Squares): boolean => place.every((square) => includesSquare(open, square));
    const joining = places.filter(
      (place) => isOpen(place) && (shape.length === 0 ? isLying(place) : contact(place, taken) > 0),
    );
    const balanced = joining.flatMap((place): Squares[][] => {
      const twin: Squares = [twinOf(place[0]), twinOf(place[1])];
      const shared = twin.filter((square) => includesSquare(place, square)).length;
      if (shared === 2) return [[place]];
      const joins = contact(twin, [...taken, ...place]) > 0;
      return shared === 0 && joins && isOpen(twin) && shape.length + 2 <= count ? [[place, twin]] : [];
    });
    shape.push(...(balanced.length > 0 ? random.pick(balanced) : [random.pick(joining)]));
  }
  return shape;
}

/** Arms and arches read better than a solid block, and tiles that lie both ways better than a row. */
function openness(shape: readonly Squares[]): number {
  const squares = shape.flat();
  const bothWays = shape.some((place) => !isLying(place));
  return (bothWays ? 8 : 0) - contact(squares, squares);
}

/**
 * The places of a design's tiles, each touching an earlier one. The grid must have nearly three squares for each
 * tile, since a fuller one can be left with no two open squares side by side.
 */
export function shapeOf(count: number, grid: Grid, view: View, random: Random): Squares[] {
  const balance = random.pick(BALANCES[view]);
  const sketches = Array.from({ length: SKETCHES }, () => grow(count, grid, twinning(balance, grid, random), random));
  return sketches.reduce((best, sketch) => (openness(sketch) > openness(best) ? sketch : best));
}
