import type { Random } from '../../tiles/random';
import type { Tile } from '../../tiles/tile';
import { restingHeight, THICKNESS, type BellPiece, type Block, type TilePiece } from '../physics/scene';

/** From the middle of one tile to the middle of the next. */
export const SPACING = 1.25;
const LONGEST_STRETCH = 4;
const RISE = 0.25;
const HILL = [0, 1, 2, 3, 2, 1];
/** The least room between two standing tiles, or a tile and a step. */
const ELBOW_ROOM = 0.08;

export function standing(tile: Tile, x: number, blocks: readonly Block[]): TilePiece {
  const piece: TilePiece = { kind: 'tile', id: tile.id, tile, shows: 'edge', angle: Math.PI / 2, x, y: 0 };
  return { ...piece, y: restingHeight(piece, blocks) };
}

/** Hills of steps, two tiles to a step. The last step is long enough to fall on. */
export function stepsFor(tiles: number): Block[] {
  const count = Math.ceil(tiles / 2);
  const steps = Array.from({ length: count }, (_, step) => ({
    left: (2 * step - 0.5) * SPACING,
    right: (2 * step + (step === count - 1 ? 3.5 : 1.5)) * SPACING,
    top: (HILL[step % HILL.length] ?? 0) * RISE,
  }));
  return steps.filter(({ top }) => top > 0);
}

export function bellAfter(last: TilePiece): BellPiece {
  return { kind: 'bell', id: 'bell', x: last.x + 1.5, y: last.y + 0.45, angle: 0 };
}

/** The most tiles that can be left out of a row, with a tile at each end and between the stretches. */
export function mostMissing(tiles: number): number {
  return Math.max(0, tiles - 1 - Math.ceil((tiles - 1) / (LONGEST_STRETCH + 1)));
}

/** The places in the row, counted from 0, that are left to be filled. */
export function missingPlaces(tiles: number, missing: number, random: Random): number[] {
  const stretches = Math.ceil(missing / LONGEST_STRETCH);
  const joints = Array.from({ length: tiles - missing - 1 }, (_, joint) => joint + 1);
  const chosen = random
    .shuffle(joints)
    .slice(0, stretches)
    .sort((a, b) => a - b);
  return Array.from(
    { length: missing },
    (_, index) => (chosen[Math.floor((index * stretches) / missing)] ?? 1) + index,
  );
}

export function touches(x: number, other: TilePiece): boolean {
  return Math.abs(x - other.x) < THICKNESS + ELBOW_ROOM - 1e-9;
}

/** The nearest place to `x` where a tile can stand clear of the others, and wholly on one step. */
export function freePlace(x: number, row: readonly TilePiece[], blocks: readonly Block[]): number {
  const edges = blocks.flatMap(({ left, right }) => [left, right]);
  const [fromTile, fromEdge] = [THICKNESS + ELBOW_ROOM, THICKNESS / 2 + ELBOW_ROOM];
  const isFree = (at: number): boolean =>
    !row.some((other) => touches(at, other)) && edges.every((edge) => Math.abs(at - edge) > fromEdge - 1e-9);
  const candidates = [
    x,
    ...row.flatMap((other) => [other.x - fromTile, other.x + fromTile]),
    ...edges.flatMap((edge) => [edge - fromEdge, edge + fromEdge]),
  ];
  return candidates.filter(isFree).sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0] ?? x;
}
