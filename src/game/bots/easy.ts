import type { Random } from '../../tiles/random';
import type { Move } from '../rules/round';
import { movesFor, type SeatView } from '../rules/view';

/** Plays a random legal tile. Every tile is as likely, however many places it fits. */
export function easy(view: SeatView, random: Random): Move {
  const moves = movesFor(view);
  const plays = moves.filter((move) => move.kind === 'play');
  if (plays.length < 2) return moves[0] as Move;
  const tile = random.pick([...new Set(plays.map((play) => play.tile))]);
  return random.pick(plays.filter((play) => play.tile === tile));
}
