import type { Piece } from './scene';

export const SWAY_TICKS = 100;
const SWINGS = 2;
const WIDEST_ANGLE = 0.11;
const WIDEST_SHIFT = 0.3;

/** A tower bent like a reed, part of the way through a wobble that starts and ends upright. */
export function swayed(pieces: readonly Piece[], amount: number, tick: number): Piece[] {
  const top = Math.max(...pieces.map(({ y }) => y));
  const progress = tick / SWAY_TICKS;
  const swing = amount * Math.sin(2 * Math.PI * SWINGS * progress) * (1 - 0.6 * progress);
  const lean = swing * Math.min(WIDEST_ANGLE, (2 * WIDEST_SHIFT) / top);
  return pieces.map((piece) => {
    const share = piece.y / top;
    return { ...piece, x: piece.x + (lean * share * piece.y) / 2, angle: piece.angle - lean * share };
  });
}
