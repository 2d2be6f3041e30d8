import type { Tile } from '../../tiles/tile';
import { clamp, type Effort } from '../physics/hand';
import { henOn, reachOf, type Piece, type Point, type Scene, type TilePiece } from '../physics/scene';
import type { StackingDials } from './levels';
import { attitudeOf, baseOf, pieceFor, summitOf, type Way } from './tower';

export interface StackingState {
  readonly dials: StackingDials;
  /** `fallen` shows a fall before it is swept up. `crowned` is a free-play tower, waiting to be knocked down. */
  readonly phase: 'holding' | 'dropping' | 'fallen' | 'crowned' | 'crashing' | 'done';
  /** The tiles not in the tower. The first is in the hand. */
  readonly pile: readonly Tile[];
  readonly tower: readonly TilePiece[];
  readonly way: Way;
  readonly hand: Point;
  /** What is being simulated, and then where it all came to rest. */
  readonly scene?: Scene;
  readonly wreck?: readonly Piece[];
  readonly hen: number;
  /** Decides to which side each tile is handed over. */
  readonly rolls: readonly number[];
  readonly errors: readonly number[];
  readonly effort: Effort;
  readonly falls: number;
  /** The most tiles that have stood. */
  readonly height: number;
}

/** How far the hand can go to either side of the tower, and how high above it a tile is handed over. */
export const REACH = 2;
export const HOVER = 0.9;
const CLEARANCE = 0.04;

/** The nearest point to `wanted` at which the hand can hold its tile. */
export function withinReach({ tower, way }: Pick<StackingState, 'tower' | 'way'>, wanted: Point): Point {
  const summit = summitOf(tower);
  const resting = summit.y + reachOf(attitudeOf(way, tower.length)).y;
  return {
    x: clamp(wanted.x, summit.x - REACH, summit.x + REACH),
    y: clamp(wanted.y, resting + CLEARANCE, resting + HOVER),
  };
}

export function heldPiece({ pile: [tile], way, tower, hand }: StackingState): TilePiece | undefined {
  return tile && pieceFor(tile, way, tower.length, hand.x, hand.y);
}

export function sceneOf(state: StackingState): Scene {
  const { phase, scene, wreck, tower, hen, dials } = state;
  if (scene) return scene;
  const top = tower.at(-1);
  const crown = top && (phase === 'crowned' || phase === 'done') ? [henOn(top, hen)] : [];
  return { blocks: [baseOf(dials)], pieces: wreck ?? [...tower, ...crown] };
}
