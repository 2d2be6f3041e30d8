import { attach, canBend, clashDepth, cos, inwardness, pieceAt, type Piece } from './piece';

type Clash = readonly [a: number, b: number];

/** The pieces that one turn of a joint moves, by their index. */
type Branch = Map<number, Piece>;

interface Search {
  readonly pieces: readonly Piece[];
  readonly before: readonly Piece[];
  /** A clash that survives a pass weighs more in the next, which shakes the search out of a dead end. */
  readonly weights: ReadonlyMap<number, number>;
}

const TURNS = [2.5, 5, 10, 15, 25, 40, 60, 90].flatMap((turn) => [turn, -turn]);
const ANCESTORS = 5;
const FROZEN_PASSES = 6;
export const ALL_PASSES = 400;
export const QUICK_PASSES = FROZEN_PASSES;

const pairKey = (a: number, b: number): number => Math.min(a, b) * 1000 + Math.max(a, b);

function findClashes(pieces: readonly Piece[], suspects: Iterable<number>): Clash[] {
  const clashes = new Map<number, Clash>();
  for (const a of suspects) {
    const piece = pieceAt(pieces, a);
    pieces.forEach((other, b) => {
      if (a !== b && clashDepth(piece, other) > 0) clashes.set(pairKey(a, b), [a, b]);
    });
  }
  return [...clashes.values()];
}

function jointsNear(pieces: readonly Piece[], clashes: readonly Clash[]): Set<number> {
  const joints = new Set<number>();
  for (let index of clashes.flat()) {
    for (let up = 0; up <= ANCESTORS && index > 0; up++) {
      joints.add(index);
      index = pieceAt(pieces, index).parent;
    }
  }
  return joints;
}

function branchAt(pieces: readonly Piece[], joint: number): Branch {
  const branch: Branch = new Map();
  pieces.forEach((piece, index) => {
    if (index === joint || branch.has(piece.parent)) branch.set(index, piece);
  });
  return branch;
}

function turned(pieces: readonly Piece[], branch: Branch, turn: number): Branch {
  const moved: Branch = new Map();
  for (const [index, piece] of branch) {
    const parent = moved.get(piece.parent);
    moved.set(index, attach(piece, parent ?? pieceAt(pieces, piece.parent), piece.bend + (parent ? 0 : turn)));
  }
  return moved;
}

/** A tile that was already on the table pays for leaving its spot; anything else, for pointing inward. */
function poseCost(piece: Piece, was: Piece | undefined): number {
  if (!was?.tile) return 0.1 * inwardness(piece);
  const shift = (piece.x - was.x) ** 2 + (piece.y - was.y) ** 2 + 2 * (1 - cos(piece.heading - was.heading));
  return shift < 1e-12 ? 0 : 0.25 + 0.5 * shift;
}

/** Stops adding up at `limit`: most turns are hopeless after a piece or two. */
function branchCost(branch: Branch, { pieces, before, weights }: Search, limit = Infinity): number {
  let cost = 0;
  for (const [index, piece] of branch) cost += poseCost(piece, before[index]);
  for (const [a, piece] of branch) {
    if (cost >= limit) break;
    for (let b = 0; b < pieces.length; b++) {
      const depth = clashDepth(piece, pieces[b] as Piece);
      if (depth > 0 && !branch.has(b)) cost += (weights.get(pairKey(a, b)) ?? 1) * (depth + 0.2);
    }
  }
  return cost;
}

function bestTurn(joints: readonly number[], search: Search): Branch {
  let best = { gain: 0, branch: new Map() as Branch };
  for (const joint of joints) {
    const root = pieceAt(search.pieces, joint);
    const present = branchAt(search.pieces, joint);
    const presentCost = branchCost(present, search);
    for (const turn of TURNS) {
      if (!canBend(root, root.bend + turn) || (present.size > 6 && Math.abs(turn) > 20)) continue;
      const branch = turned(search.pieces, present, turn);
      const atStake = presentCost - (0.002 * Math.abs(turn)) / 2.5;
      const gain = atStake - branchCost(branch, search, atStake - best.gain);
      if (gain > best.gain + 1e-9) best = { gain, branch };
    }
  }
  return best.branch;
}

/**
 * Turns one joint a pass until nothing clashes; at first only joints that move no tile of `before`.
 * Gives nothing if the passes run out.
 */
export function repair(placed: readonly Piece[], before: readonly Piece[], passes: number): Piece[] | undefined {
  const pieces = [...placed];
  const weights = new Map<number, number>();
  const changed = [...pieces.keys()].filter((index) => pieces[index] !== before[index]);
  let clashes = findClashes(pieces, changed);

  for (let pass = 0; pass < passes && clashes.length > 0; pass++) {
    for (const [a, b] of clashes) weights.set(pairKey(a, b), 1.5 * (weights.get(pairKey(a, b)) ?? 1));
    const joints = [...jointsNear(pieces, clashes)].filter((joint) => pass >= FROZEN_PASSES || !before[joint]?.tile);
    const branch = bestTurn(joints, { pieces, before, weights });
    for (const [index, piece] of branch) pieces[index] = piece;
    clashes = findClashes(pieces, [...clashes.flat(), ...branch.keys()]);
  }
  return clashes.length === 0 ? pieces : undefined;
}
