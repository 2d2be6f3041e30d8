import type { Place } from './arrange';
import type { FlatTile, Squares } from './flatDesign';
import { facingPlace } from './wayRound';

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
