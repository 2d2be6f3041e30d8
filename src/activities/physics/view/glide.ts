import type { Piece } from '../scene';
import type { Shot } from './camera';

/** How long each takes to cover about two thirds of its way. */
const LAG_MS = { camera: 210, piece: 110, held: 35 };
/** A new piece comes down from this far above its place. */
const ENTRANCE = 2.5;

const toward = (from: number, to: number, ms: number, lagMs: number): number =>
  to + (from - to) * Math.exp(-ms / lagMs);

/** A step toward `aim`, and `aim` itself once the difference cannot be seen. */
export function glideShot(shot: Shot, aim: Shot, ms: number): Shot {
  const pixelsOff =
    (Math.abs(aim.x - shot.x) + Math.abs(aim.y - shot.y)) * aim.unit + Math.abs(aim.unit - shot.unit) * 8;
  if (pixelsOff < 0.5) return aim;
  const ease = (key: keyof Shot): number => toward(shot[key], aim[key], ms, LAG_MS.camera);
  // Easing the distance rather than the scale keeps a zoom in step with a pan.
  return { x: ease('x'), y: ease('y'), unit: 1 / toward(1 / shot.unit, 1 / aim.unit, ms, LAG_MS.camera) };
}

/** Between simulations, pieces travel to their places: a nudged tile slides, and a fallen row rises. */
export function glidePieces(shown: readonly Piece[], aims: readonly Piece[], ms: number, heldId?: string): Piece[] {
  return aims.map((aim) => {
    const from = shown.find(({ id }) => id === aim.id) ?? { ...aim, y: aim.y + ENTRANCE };
    if (Math.abs(aim.x - from.x) + Math.abs(aim.y - from.y) + Math.abs(aim.angle - from.angle) < 0.01) return aim;
    const lagMs = aim.id === heldId && from.y - aim.y < 0.3 ? LAG_MS.held : LAG_MS.piece;
    const ease = (key: 'x' | 'y' | 'angle'): number => toward(from[key], aim[key], ms, lagMs);
    return { ...aim, x: ease('x'), y: ease('y'), angle: ease('angle') };
  });
}

/** A tile that snaps to its mark as it is let go slides there on the way down. */
export function glideDrop(shown: readonly Piece[], pieces: readonly Piece[], ms: number, id?: string): Piece[] {
  const from = shown.find((piece) => piece.id === id);
  return pieces.map((piece) =>
    piece.id === from?.id && Math.abs(piece.x - from.x) > 0.1
      ? { ...piece, x: toward(from.x, piece.x, ms, LAG_MS.held) }
      : piece,
  );
}
