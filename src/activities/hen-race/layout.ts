import type { Area, Place } from '../boards/arrange';
import { span } from '../boards/counts';

const RIM = 12;
const GAP = 14;
/** The track has this many squares' room before its first square and after its last. */
const LEAD = 1.25;
const TAIL = 1.55;
/** In hens: how far apart the two lanes are, and the height of both with the far hen's head. */
const LANE = 0.76;
const LANES = 1.8;

export interface RaceLayout {
  /** A square's side, and a hen's. */
  readonly side: number;
  readonly hen: number;
  readonly lane: number;
  /** The top of the lanes, and of the numbered squares below them. */
  readonly top: number;
  readonly numbersTop: number;
  readonly length: number;
  /** The tile and the buttons lie in a row under the track. */
  readonly row: { readonly y: number; readonly side: number };
  /** Where the tile lies while three answers fill a narrow row. */
  readonly tileAbove?: Place;
}

/** The whole track is in view if its squares can then be read. Otherwise it runs off the felt, and the view follows. */
export function raceLayout({ width, height, minSide }: Area, squares: number, asks: boolean): RaceLayout {
  const narrow = width < height * 1.2;
  const control = Math.max(minSide, Math.min(height * (narrow ? 0.2 : 0.25), width / (narrow ? 4.2 : 6.4)));
  const stacked = asks && width < 3 * (control + GAP) + 1.3 * control + 2 * RIM;
  const above = stacked ? Math.min(control, height * 0.19) : 0;
  const band = height - control - above - 2 * RIM - GAP;
  const fitting = width / (squares + LEAD + TAIL);
  const least = Math.max(46, minSide * 0.56);
  const side = fitting >= least ? fitting : Math.max(least, Math.min(width / 7.5, band / 3.4));
  const hen = Math.max(24, Math.min(side * (narrow ? 1.55 : 1.35), (band - side) / LANES));
  const spare = Math.max(0, band - side - hen * LANES);
  const numbersTop = RIM + above + band - side - spare * 0.3;
  return {
    side,
    hen,
    lane: hen * LANE,
    top: numbersTop - 2 * hen * LANE,
    numbersTop,
    length: side * (squares + LEAD + TAIL),
    row: { y: height - RIM - control / 2 - spare * 0.15, side: control },
    tileAbove: stacked ? { x: width / 2, y: RIM / 2 + above / 2 + spare * 0.55, side: above, angle: 0 } : undefined,
  };
}

/** The left edge of a square along the track. The start is square 0. */
export const leftOf = ({ side }: RaceLayout, square: number): number => (square - 1 + LEAD) * side;

/** How far the view has moved along: the move's first square stays in view for as long as the next one does too. */
export function scrollFor(layout: RaceLayout, width: number, from: number, at: number): number {
  const wanted = Math.max(leftOf(layout, from) - layout.side * (LEAD - 1), leftOf(layout, at + 2) + RIM - width);
  return Math.max(0, Math.min(wanted, layout.length - width));
}

/** The tile, and after it some square buttons, along the middle of the row. */
export function rowPlaces(layout: RaceLayout, width: number, buttons: number): { tile: Place; buttons: Place[] } {
  const { y, side } = layout.row;
  const above = buttons > 1 ? layout.tileAbove : undefined;
  const taken = buttons * (side + GAP);
  const tileSide = Math.min(side, (width - 2 * RIM - taken) / 2);
  const left = (width - taken + (above ? -GAP : -2 * tileSide)) / 2;
  const first = left + (above ? 0 : 2 * tileSide) + GAP + side / 2;
  return {
    tile: above ?? { x: left + tileSide, y, side: tileSide, angle: 0 },
    buttons: span(0, buttons - 1).map((at) => ({ x: first + at * (side + GAP), y, side, angle: 0 })),
  };
}
