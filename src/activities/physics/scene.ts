import type { Tile } from '../../tiles/tile';

// Lengths are in tile widths, `y` points up, and angles are radians against the clock.

export const LENGTH = 2;
export const THICKNESS = 0.3125;
/** Bodies at rest keep this far apart in the engine, so pieces are set out with this gap. */
export const SKIN = 0.015;
export const HEN_RADIUS = 0.5;
export const BELL_RADIUS = 0.42;
export const BELL_CORD = 1.1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Placed extends Point {
  readonly id: string;
  readonly angle: number;
}

/** Seen from the side, a tile shows either its face or its long edge. At angle 0 its length is level. */
export interface TilePiece extends Placed {
  readonly kind: 'tile';
  readonly tile: Tile;
  readonly shows: 'face' | 'edge';
}

/** A hen rides on the tile named by `perch` until that tile tips. */
export interface HenPiece extends Placed {
  readonly kind: 'hen';
  readonly hen: number;
  readonly perch?: string;
}

export interface BellPiece extends Placed {
  readonly kind: 'bell';
}

export type Piece = TilePiece | HenPiece | BellPiece;

/** Something fixed that stands on the table, whose top is at 0. */
export interface Block {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

export interface Scene {
  readonly blocks: readonly Block[];
  readonly pieces: readonly Piece[];
  /** The piece that has just been let go. */
  readonly drop?: {
    readonly id: string;
    /** A helping hand slows the piece near this height. */
    readonly easeTo?: number;
    /** The piece lands askew, and its rocking is damped so that nobody waits long for it. */
    readonly rocks?: boolean;
  };
  /** So many of the first pieces are known to be firm, and are left out of the reckoning. */
  readonly firm?: number;
  /** From 0 to 1: how much everything sways once the dropped piece has landed. The sway is only drawn. */
  readonly sway?: number;
  /** A finger leans on this tile until it tips. */
  readonly push?: { readonly id: string; readonly toward: 1 | -1 };
}

/** Where everything came to rest. */
export interface Outcome {
  readonly pieces: readonly Piece[];
  readonly rang: boolean;
}

export const isTile = (piece: Piece): piece is TilePiece => piece.kind === 'tile';

export function breadthOf({ shows }: Pick<TilePiece, 'shows'>): number {
  return shows === 'face' ? 1 : THICKNESS;
}

/** Half the width and height of the upright box around a tile. */
export function reachOf(piece: Pick<TilePiece, 'shows' | 'angle'>): Point {
  const [cos, sin] = [Math.abs(Math.cos(piece.angle)), Math.abs(Math.sin(piece.angle))];
  return { x: (LENGTH * cos + breadthOf(piece) * sin) / 2, y: (LENGTH * sin + breadthOf(piece) * cos) / 2 };
}

export function topOf(piece: TilePiece): number {
  return piece.y + reachOf(piece).y;
}

/** The height of a tile's center once it is lowered, at its `x`, onto whatever is under it. */
export function restingHeight(piece: TilePiece, blocks: readonly Block[], others: readonly TilePiece[] = []): number {
  const reach = reachOf(piece);
  const under = [
    ...blocks.filter(({ left, right }) => piece.x + reach.x > left && piece.x - reach.x < right).map(({ top }) => top),
    ...others.filter((other) => Math.abs(other.x - piece.x) < reach.x + reachOf(other).x + SKIN).map(topOf),
  ];
  return Math.max(0, ...under) + SKIN + reach.y;
}

export function henOn(perch: TilePiece, hen: number): HenPiece {
  return { kind: 'hen', id: `hen-${hen}`, hen, perch: perch.id, x: perch.x, y: topOf(perch) + HEN_RADIUS, angle: 0 };
}

/** Whether a tile has left the place and the attitude that it had. */
export function hasFallen(before: TilePiece, { pieces }: Outcome): boolean {
  const after = pieces.find(({ id }) => id === before.id);
  return !after || Math.abs(after.angle - before.angle) > 0.2 || Math.abs(after.y - before.y) > THICKNESS * 0.6;
}
