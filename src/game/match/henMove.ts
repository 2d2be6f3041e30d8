import { seededRandom } from '../../tiles/random';
import { cleverFromSeed } from '../bots/clever/clever';
import { easy } from '../bots/easy';
import { steady } from '../bots/steady';
import { lastRound } from '../rules/game';
import type { Move } from '../rules/round';
import { movesFor, viewOf, type SeatView } from '../rules/view';
import type { Match } from './match';

/**
 * The move of the hen whose turn it is. The same position and seed give the same move, so neither a reload nor a
 * take-back changes a hen's mind. A screen passes `think` to have `clever` work off the main thread.
 */
export function henMove<Thought = Move>(
  { game, seed }: Match,
  think?: (view: SeatView, seed: number) => Thought,
): Move | Thought {
  const round = lastRound(game);
  const view = viewOf(round);
  const random = seededRandom(seed, round.number, round.moves.length);
  const bot = game.players[round.turn]?.bot;
  if (bot !== 'clever') return (bot === 'easy' ? easy : steady)(view, random);
  const moves = movesFor(view);
  return moves.length === 1 ? (moves[0] as Move) : (think ?? cleverFromSeed)(view, random.int(0, 2 ** 31 - 1));
}
