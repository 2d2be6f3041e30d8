import type { Random } from '../../tiles/random';
import type { Grid, Square, Squares } from '../boards/flatDesign';
import { isLying, squaresOf } from './squares';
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
const SKETCHES = 6;

/** A set of squares, with a bit for each in reading order. The largest grid has 30. */
type Bits = number;

interface Spot {
  readonly squares: Squares;
  readonly covers: Bits;
  readonly borders: Bits;
}

/** A square off the grid has no bit. */
function bitsOf(squares: readonly Square[], { columns, rows }: Grid): Bits {
  const inside = squares.filter(([column, row]) => column >= 0 && column < columns && row >= 0 && row < rows);
  return inside.reduce((bits, [column, row]) => bits | (1 << (row * columns + column)), 0);
}

const sizeOf = (bits: Bits): number => (bits === 0 ? 0 : 1 + sizeOf(bits & (bits - 1)));

const beside = ([column, row]: Square, step: 1 | -1): Square[] => [
  [column + step, row],
  [column, row + step],
];

/** Every way to lay one tile on the grid. */
function spotsOn(grid: Grid): Spot[] {
  return squaresOf(grid).flatMap((first) => {
    return beside(first, 1)
      .filter((second) => bitsOf([second], grid) !== 0)
      .map((second): Spot => {
        const covers = bitsOf([first, second], grid);
        const around = [...beside(first, 1), ...beside(first, -1), ...beside(second, 1), ...beside(second, -1)];
        return { squares: [first, second], covers, borders: bitsOf(around, grid) & ~covers };
      });
  });
}

/** Each spot's twin, where it has one. The middle of the shape may lie half a square off the grid's. */
function twinsOf(spots: readonly Spot[], balance: Balance, grid: Grid, random: Random): (Spot | undefined)[] {
  if (balance === 'free') return [...spots];
  const [across, down] = [grid.columns - 1 + random.int(-1, 1), grid.rows - 1 + random.int(-1, 1)];
  const twinOf = ([column, row]: Square): Square => [across - column, balance === 'spun' ? down - row : row];
  return spots.map(({ squares }) => {
    const twin = bitsOf(squares.map(twinOf), grid);
    return spots.find(({ covers }) => covers === twin);
  });
}

/** Adds tiles that touch the shape, each with its twin while there is room. The first tile lies across. */
function grow(count: number, spots: readonly Spot[], twins: readonly (Spot | undefined)[], random: Random): Spot[] {
  const shape: Spot[] = [];
  while (shape.length < count) {
    const taken = shape.reduce((bits, { covers }) => bits | covers, 0);
    const joins = (spot: Spot, to: Bits): boolean =>
      (spot.covers & to) === 0 && (to === 0 ? isLying(spot.squares) : (spot.borders & to) !== 0);
    const joining = spots.filter((spot) => joins(spot, taken));
    const balanced = joining.flatMap((spot) => {
      const twin = twins[spots.indexOf(spot)];
      if (twin === spot) return [[spot]];
      return twin && joins(twin, taken | spot.covers) && shape.length + 2 <= count ? [[spot, twin]] : [];
    });
    shape.push(...(balanced.length > 0 ? random.pick(balanced) : [random.pick(joining)]));
  }
  return shape;
}

/** Arms and arches read better than a solid block, and tiles that lie both ways better than a row. */
function openness(shape: readonly Spot[]): number {
  const taken = shape.reduce((bits, { covers }) => bits | covers, 0);
  const contact = shape.reduce((sum, { borders }) => sum + sizeOf(borders & taken), 0);
  return (shape.every(({ squares }) => isLying(squares)) ? 0 : 8) - contact;
}

/**
 * The places of a design's tiles, each touching an earlier one. The grid must have nearly three squares for each
 * tile, since a fuller one can be left with no two open squares side by side.
 */
export function shapeOf(count: number, grid: Grid, view: View, random: Random): Squares[] {
  const [balance, spots] = [random.pick(BALANCES[view]), spotsOn(grid)];
  const twins = twinsOf(spots, balance, grid, random);
  const sketches = Array.from({ length: SKETCHES }, () => grow(count, spots, twins, random));
  const best = sketches.reduce((kept, sketch) => (openness(sketch) > openness(kept) ? sketch : kept));
  return best.map(({ squares }) => squares);
}
