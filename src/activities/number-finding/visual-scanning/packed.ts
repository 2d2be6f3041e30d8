import { seededRandom, type Random } from '../../../tiles/random';
import type { Area, Place } from '../../boards/arrange';
import { span } from '../../boards/counts';

// Where a scatter would jam, tiles are packed like a parquet, some lying and some standing, with no rows to follow.

/** The side of a square that holds half a tile, in short sides. It leaves the gap that scattered tiles have. */
const PITCH = 1.1;
const TWISTS_A_SQUARE = 12;

const squaresIn = (length: number, side: number): number => Math.floor(length / (PITCH * side) + 1e-9);

export function packedRoom({ width, height, minSide }: Area): number {
  return Math.floor((squaresIn(width, minSide) * squaresIn(height, minSide)) / 2);
}

/** For each square in reading order, the square that holds the tile's other half. One square may be left over. */
function parquet(columns: number, rows: number, random: Random): (number | undefined)[] {
  const partners: (number | undefined)[] = [];
  const join = (a: number, b: number): void => void ([partners[a], partners[b]] = [b, a]);
  for (const square of span(0, columns * rows - 1)) {
    const other = square % columns < columns - 1 ? square + 1 : square + columns;
    if (partners[square] === undefined && other < columns * rows) join(square, other);
  }
  // Two tiles that lie side by side make a block, which can be given a quarter turn.
  for (let twists = TWISTS_A_SQUARE * columns * rows; twists > 0; twists--) {
    const corner = random.int(0, columns * rows - 1);
    const [beside, under, across] = [corner + 1, corner + columns, corner + columns + 1];
    if (beside % columns === 0) continue;
    const lying = partners[corner] === beside && partners[under] === across;
    const standing = partners[corner] === under && partners[beside] === across;
    if (!lying && !standing) continue;
    join(corner, lying ? under : beside);
    join(across, lying ? beside : under);
  }
  return partners;
}

/** Places from left to right, as big as the area allows. */
export function packed(count: number, { left = 0, top = 0, width, height }: Area, seed: number): Place[] {
  const random = seededRandom(seed);
  const { columns, rows, side } = span(1, 2 * count)
    .map((columns) => ({ columns, rows: Math.ceil((2 * count) / columns) }))
    .map((grid) => ({ ...grid, side: Math.min(width / grid.columns, height / grid.rows) / PITCH }))
    .reduce((best, grid) => (grid.side > best.side ? grid : best));
  const places = parquet(columns, rows, random).flatMap((other, square): Place[] => {
    if (other === undefined || other < square) return [];
    const lying = Math.floor(other / columns) === Math.floor(square / columns);
    const x = left + (((square % columns) + (lying ? 1 : 0.5)) * width) / columns;
    const y = top + ((Math.floor(square / columns) + (lying ? 0.5 : 1)) * height) / rows;
    return [{ x, y, side, angle: (lying ? 0 : 90) + random.pick([0, 180]) }];
  });
  return random
    .shuffle(places)
    .slice(0, count)
    .sort((a, b) => a.x - b.x || a.y - b.y);
}
