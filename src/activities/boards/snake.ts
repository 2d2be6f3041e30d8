import type { Area, Place } from './arrange';

const LARGEST_SIDE = 150;
const MARGIN = 0.36;
/** Tiles are drawn a little smaller than their squares, so that each stands clear of the next. */
const DRAWN = 0.97;

/** The nth square of a path that runs along a row, steps down through one square, and runs back. */
function square(index: number, columns: number): { x: number; y: number } {
  const [row, along] = [Math.floor(index / (columns + 1)), index % (columns + 1)];
  const x = Math.min(along, columns - 1);
  return { x: row % 2 === 0 ? x : columns - 1 - x, y: 2 * row + Number(along === columns) };
}

function bestFold(tiles: number, area: Area): { columns: number; rows: number; side: number } {
  let best = { columns: 2, rows: 1, side: 0 };
  for (let columns = 2 * tiles; columns >= 2; columns--) {
    const rows = square(2 * tiles - 1, columns).y + 1;
    const side = Math.min(LARGEST_SIDE, area.width / (columns + MARGIN), area.height / (rows + MARGIN));
    // A straighter line is worth slightly smaller tiles.
    if (side > best.side * 1.04) best = { columns, rows, side };
  }
  return best;
}

export const snakeSide = (tiles: number, area: Area): number => bestFold(tiles, area).side * DRAWN;

/** Places end to end, folded to fit the area. Each place is turned so that its first half touches the tile before it. */
export function snake(tiles: number, area: Area): Place[] {
  const { columns, rows, side } = bestFold(tiles, area);
  const [left, top] = [(area.width - columns * side) / 2, (area.height - rows * side) / 2];
  return Array.from({ length: tiles }, (_, index) => {
    const [from, to] = [square(2 * index, columns), square(2 * index + 1, columns)];
    return {
      x: left + ((from.x + to.x + 1) / 2) * side,
      y: top + ((from.y + to.y + 1) / 2) * side,
      side: side * DRAWN,
      angle: to.y > from.y ? 90 : to.x > from.x ? 0 : 180,
    };
  });
}
