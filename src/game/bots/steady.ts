import type { Random } from '../../tiles/random';
import type { Move } from '../rules/round';
import { pipScore } from '../rules/score';
import { movesFor, type SeatView } from '../rules/view';

/** Plays the legal tile that would cost it most to keep. */
export function steady(view: SeatView, random: Random): Move {
  const moves = movesFor(view);
  if (moves.length === 1) return moves[0] as Move;
  const costs = moves.map((move) => (move.kind === 'play' ? pipScore(move.tile, view.rules) : -1));
  const dearest = Math.max(...costs);
  return random.pick(moves.filter((_, index) => costs[index] === dearest));
}
