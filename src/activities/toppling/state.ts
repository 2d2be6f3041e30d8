import type { Tile } from '../../tiles/tile';
import { clamp, type Effort } from '../physics/hand';
import {
  henOn,
  LENGTH,
  type BellPiece,
  type Block,
  type Piece,
  type Point,
  type Scene,
  type TilePiece,
} from '../physics/scene';
import type { TopplingDials } from './levels';
import { SPACING, standing } from './row';

export interface Placement {
  readonly id: string;
  /** The spot that it was meant for. */
  readonly spot: number;
  readonly error?: number;
}

export interface TopplingState {
  readonly dials: TopplingDials;
  /** `spilled` follows a bump, and `fallen` a push. */
  readonly phase: 'holding' | 'setting' | 'spilled' | 'ready' | 'running' | 'fallen' | 'done';
  readonly blocks: readonly Block[];
  readonly bell?: BellPiece;
  /** The tiles as they stand, from left to right, even while they lie fallen. */
  readonly row: readonly TilePiece[];
  /** The spots still to be filled, from left to right. In free play there is always one, past the end. */
  readonly spots: readonly number[];
  /** The tiles not in the row. The first is in the hand. */
  readonly pile: readonly Tile[];
  readonly hand: Point;
  readonly placed: readonly Placement[];
  /** The tiles with a chicken on top. */
  readonly perches: readonly string[];
  /** The tile that has just been given a chicken. */
  readonly seated?: string;
  readonly firstHen: number;
  /** What is being simulated, and then where it all came to rest. */
  readonly scene?: Scene;
  readonly wreck?: readonly Piece[];
  /** The last push: how many fell in a chain from the first, and whether it reached the end. */
  readonly run?: { readonly toppled: number; readonly complete: boolean };
  readonly mostToppled: number;
  /** A ready row is pushed several times, each an item: how many in all, and how many so far. */
  readonly pushes: { readonly total: number; readonly done: number };
  readonly rolls: readonly number[];
  readonly effort: Effort;
  readonly bumps: number;
}

export const FLOCK = 9;
/** How far the hand can go to either side of the next spot. */
export const REACH = 2;
const OVERHEAD = 0.2;

/** A row with nothing to build, which only needs its push. */
export const isReadyRow = ({ missing, free }: TopplingDials): boolean => missing === 0 && !free;

export function nearestSpot({ spots }: TopplingState, x: number): number {
  return spots.reduce((best, spot) => (Math.abs(spot - x) < Math.abs(best - x) ? spot : best), spots[0] ?? x);
}

export function spotsAfter(row: readonly TilePiece[]): number[] {
  const last = row.at(-1);
  return [last ? last.x + SPACING : 0];
}

/** The height at which a tile passes over the tiles and steps near the next spot. */
export function hoverHeight({ row, blocks, spots: [spot = 0] }: TopplingState): number {
  const near = row.filter(({ x }) => Math.abs(x - spot) < REACH + 1).map(({ y }) => y);
  const steps = blocks.filter(({ left, right }) => right > spot - REACH && left < spot + REACH);
  return Math.max(LENGTH / 2, ...near, ...steps.map(({ top }) => top + LENGTH / 2)) + LENGTH + OVERHEAD;
}

export function withinReach(state: TopplingState, wanted: Point): Point {
  const [[spot = 0], [tile]] = [state.spots, state.pile];
  const x = clamp(wanted.x, spot - REACH, spot + REACH);
  return { x, y: clamp(wanted.y, tile ? standing(tile, x, state.blocks).y + 0.05 : 0, hoverHeight(state)) };
}

export function heldPiece({ pile: [tile], hand, blocks }: TopplingState): TilePiece | undefined {
  return tile && { ...standing(tile, hand.x, blocks), y: hand.y };
}

export function sceneOf({ scene, wreck, blocks, row, perches, firstHen, bell }: TopplingState): Scene {
  if (scene) return scene;
  const hens = perches.flatMap((id, at) => {
    const perch = row.find((piece) => piece.id === id);
    return perch ? [henOn(perch, (firstHen + at) % FLOCK)] : [];
  });
  return { blocks, pieces: wreck ?? [...row, ...hens, ...(bell ? [bell] : [])] };
}

/** The tile for one more chicken: the one farthest from the others, and the first tile last of all. */
export function nextPerch({ row, perches }: TopplingState): string | undefined {
  if (perches.length >= FLOCK) return undefined;
  const taken = [row[0], ...row.filter(({ id }) => perches.includes(id))].map((piece) => piece?.x ?? 0);
  const clearance = ({ x }: TilePiece): number => Math.min(...taken.map((other) => Math.abs(x - other)));
  return row.filter(({ id }) => !perches.includes(id)).sort((a, b) => clearance(b) - clearance(a))[0]?.id;
}

/** The middle of the gap at which the last chain stopped, if it was wide enough to be the cause. */
export function stoppingGap({ row, run }: TopplingState): number | undefined {
  const [fell, stood] = run ? [row[run.toppled - 1], row[run.toppled]] : [];
  return fell && stood && stood.x - fell.x > SPACING ? (fell.x + stood.x) / 2 : undefined;
}

export function withHen(state: TopplingState): TopplingState {
  const perch = nextPerch(state);
  return perch ? { ...state, perches: [...state.perches, perch], seated: perch } : state;
}
