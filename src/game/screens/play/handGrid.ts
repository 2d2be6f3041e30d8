import { TARGET_MIN } from '../../../settings/sizes';
import { pipTotal, type Tile } from '../../../tiles/tile';
import type { BoxSize } from '../../../ui/useBoxSize';

export const HAND_ORDERS = ['dealt', 'number', 'pips'] as const;
export type HandOrder = (typeof HAND_ORDERS)[number];

export function sortHand(hand: readonly Tile[], order: HandOrder): readonly Tile[] {
  if (order === 'dealt') return hand;
  const byNumber = [...hand].sort((a, b) => b.high - a.high || b.low - a.low);
  return order === 'number' ? byNumber : byNumber.sort((a, b) => pipTotal(b) - pipTotal(a));
}

export interface HandGrid {
  readonly upright: boolean;
  readonly columns: number;
  readonly rows: number;
  /** Each tile's target. */
  readonly cell: BoxSize;
  /** The short side of the tile drawn in it. */
  readonly side: number;
  /** How many paging buttons stand beside the tiles. One alone goes round and round. */
  readonly arrows: 0 | 1 | 2;
}

/** The short side that a tile grows to at most, and shrinks to at least, against the least size of a target. */
const LARGEST = 1.8;
const SMALLEST = 0.66;
const SMALLEST_IN_LARGE_PRINT = 1.15;
export const ARROW_GAP = 6;

interface Limits {
  readonly least: number;
  readonly smallest: number;
  readonly largest: number;
}

function gridOf(
  room: BoxSize,
  columns: number,
  rows: number,
  upright: boolean,
  { least, smallest, largest }: Limits,
): HandGrid | undefined {
  const [width, height] = [Math.floor(room.width / columns), Math.floor(room.height / rows)];
  const [across, along] = upright ? [width, height] : [height, width];
  // The margins leave room for the ring around a playable tile.
  const side = Math.floor(Math.min(across / 1.2, along / 2.24, largest));
  if (Math.min(width, height) < least || side < smallest) return undefined;
  const snug = Math.min(width, Math.max(least, Math.round(side * (upright ? 1.3 : 2.3))));
  return { upright, columns, rows, cell: { width: snug, height }, side, arrows: 0 };
}

function largestGrid(count: number, room: BoxSize, limits: Limits): HandGrid | undefined {
  const grids = [1, 2, 3, 4].flatMap((rows) =>
    [true, false].flatMap((upright) => gridOf(room, Math.ceil(count / rows), rows, upright, limits) ?? []),
  );
  // Tiles stand in one row, as on a rack, unless another way makes them clearly larger.
  const merit = ({ side, upright, rows }: HandGrid): number => side * (upright && rows === 1 ? 1.25 : 1);
  return grids.sort((a, b) => merit(b) - merit(a))[0];
}

/** The largest tiles that show a whole hand, or else as many to a page as stay readable and easy to hit. */
export function handGrid(count: number, room: BoxSize, least: number, largest = least * LARGEST): HandGrid {
  const cramped = room.width < 8 * least;
  const largePrint = least > TARGET_MIN.standard && !cramped && room.height > 1.5 * least;
  const limits = { least, largest, smallest: least * (largePrint ? SMALLEST_IN_LARGE_PRINT : SMALLEST) };
  const whole = largestGrid(Math.max(count, 1), room, limits);
  if (whole) return whole;
  const arrows = cramped ? 1 : 2;
  const between = { ...room, width: room.width - arrows * (least + ARROW_GAP) };
  for (let shown = count - 1; shown > 0; shown--) {
    const page = largestGrid(shown, between, limits);
    if (page) return { ...page, arrows };
  }
  const cell = { width: Math.max(least, between.width), height: Math.max(least, room.height) };
  return { upright: false, columns: 1, rows: 1, cell, side: Math.min(cell.width / 2.24, cell.height / 1.2), arrows };
}
