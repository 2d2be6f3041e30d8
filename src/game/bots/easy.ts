import type { Random } from '../../tiles/random';
import type { Move } from '../rules/round';
import { movesFor, type SeatView } from '../rules/view';

/** Makes any play at all, each tile and place as likely as another. */
export function easy(view: SeatView, random: Random): Move {
  const moves = movesFor(view);
  // A drawn tile's plays come before the pass that would keep it.
  const plays = moves.at(-1)?.kind === 'play' ? moves.length : moves.length - 1;
  return moves[plays > 1 ? random.int(0, plays - 1) : 0] as Move;
}
