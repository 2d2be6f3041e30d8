import type { BoxSize } from '../../../ui/useBoxSize';
import type { TileSize } from '../hand';
import { isTile, reachOf, type Piece, type Point } from '../scene';

/** What the camera sees: `x` is at the middle of the view and `y` at its foot. A tile's width is `unit` pixels. */
export interface Shot extends Point {
  readonly unit: number;
}

/** Chooses a shot for the pieces as they are now, and the front of a running chain. */
export type Framing = (view: BoxSize, pieces: readonly Piece[], front?: Point) => Shot;

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

/** Where the far side of something one unit deep is drawn. Seen from the upper left, every tile shows its face. */
export const SLANT: Point = { x: -0.66, y: 0.46 };
/** How much of the table's front is seen. */
export const APRON = 0.25;

const ZOOM: Record<TileSize, number> = { large: 1, medium: 0.84, small: 0.62 };

/** The scale at which so many units fit across and up. */
export function unitFor(view: BoxSize, across: number, up: number, size: TileSize = 'large'): number {
  return Math.max(1, Math.min(view.width / across, view.height / up) * ZOOM[size]);
}

export function boundsOf(pieces: readonly Piece[]): Bounds {
  const boxes = pieces.map((piece) => ({ ...piece, reach: isTile(piece) ? reachOf(piece) : { x: 0.6, y: 0.8 } }));
  return {
    left: Math.min(0, ...boxes.map(({ x, reach }) => x - reach.x)) + SLANT.x,
    right: Math.max(0, ...boxes.map(({ x, reach }) => x + reach.x)),
    top: Math.max(0, ...boxes.map(({ y, reach }) => y + reach.y)) + SLANT.y,
  };
}

/** Stands back until everything is in view, but comes no closer than `closest`. */
export function wideShot(view: BoxSize, { left, right, top }: Bounds, closest: number): Shot {
  const unit = Math.min(closest, unitFor(view, right - left + 0.8, top + APRON + 0.3));
  return { x: (left + right) / 2, y: -APRON, unit };
}

export function onScreen({ x, y }: Point, shot: Shot, view: BoxSize): Point {
  return { x: view.width / 2 + (x - shot.x) * shot.unit, y: view.height - (y - shot.y) * shot.unit };
}
