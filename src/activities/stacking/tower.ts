import type { Tile } from '../../tiles/tile';
import { clamp } from '../physics/hand';
import { reachOf, SKIN, topOf, type Block, type TilePiece } from '../physics/scene';
import type { StackingDials } from './levels';

export type Way = StackingDials['way'];

const BASE_WIDTHS = { wide: 3.6, medium: 2, narrow: 1.2, post: 0.6 };
const LOOSE_STOREYS = 12;
export const BASE_TOP = 0.7;

const ATTITUDES = {
  flat: { shows: 'edge', angle: 0 },
  edge: { shows: 'face', angle: 0 },
  end: { shows: 'face', angle: Math.PI / 2 },
} as const;

export function baseOf({ base }: StackingDials): Block {
  return { left: -BASE_WIDTHS[base] / 2, right: BASE_WIDTHS[base] / 2, top: BASE_TOP };
}

/** How the tile of a storey lies. A mixed tower is posts with flat tiles between them. */
export function attitudeOf(way: Way, storey: number): Pick<TilePiece, 'shows' | 'angle'> {
  return ATTITUDES[way === 'mixed' ? (storey % 2 === 0 ? 'end' : 'flat') : way];
}

export function pieceFor(tile: Tile, way: Way, storey: number, x: number, y: number): TilePiece {
  return { kind: 'tile', id: tile.id, tile, x, y, ...attitudeOf(way, storey) };
}

export function summitOf(tower: readonly TilePiece[]): { x: number; y: number } {
  const last = tower.at(-1);
  return last ? { x: last.x, y: topOf(last) } : { x: 0, y: BASE_TOP };
}

/** Where the top of the finished tower will be. */
export function goalHeight({ tiles, way }: StackingDials): number {
  const storeys = Array.from({ length: tiles }, (_, storey) => 2 * reachOf(attitudeOf(way, storey)).y + SKIN);
  return storeys.reduce((sum, height) => sum + height, BASE_TOP);
}

/** How near the weight above each joint comes to the edge of what holds it: 0 is centered, and 1 is at the edge. */
function strainsOf(tower: readonly TilePiece[], base: Block): number[] {
  const spanOf = (piece: TilePiece): Omit<Block, 'top'> => ({
    left: piece.x - reachOf(piece).x,
    right: piece.x + reachOf(piece).x,
  });
  return tower.map((piece, storey) => {
    const [below, above] = [tower[storey - 1], tower.slice(storey)];
    const [support, foot] = [below ? spanOf(below) : base, spanOf(piece)];
    const [left, right] = [Math.max(support.left, foot.left), Math.min(support.right, foot.right)];
    const weight = above.reduce((sum, { x }) => sum + x, 0) / above.length;
    return right > left ? Math.abs(2 * weight - left - right) / (right - left) : Infinity;
  });
}

export function strainOf(tower: readonly TilePiece[], base: Block): number {
  return Math.max(0, ...strainsOf(tower, base));
}

/**
 * How many storeys from the base up are deep and well balanced.
 * The engine's contacts give a little, so that left loose, even a perfect tower would buckle at about thirty.
 */
export function firmStoreys(tower: readonly TilePiece[], base: Block): number {
  const deep = strainsOf(tower, base).slice(0, Math.max(0, tower.length - LOOSE_STOREYS));
  const weakest = deep.findIndex((strain) => strain > 0.8);
  return weakest < 0 ? deep.length : weakest;
}

/** A sound tower stands firm and a hopeless one goes at once. Those between wobble first. */
export function swayOf(strain: number): number {
  return strain < 0.3 || strain > 2.5 ? 0 : clamp(strain, 0, 1);
}
