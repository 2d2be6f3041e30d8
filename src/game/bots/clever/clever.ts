import { seededRandom, type Random } from '../../../tiles/random';
import type { Move } from '../../rules/round';
import { movesFor, type SeatView } from '../../rules/view';
import { FastRound, NO_TILE } from './FastRound';
import { guessesFor } from './guesses';

/**
 * The bot counts work and not time, so that a seed gives the same move on any device.
 * Five times as many playouts won no more games than chance would explain.
 */
const PLAYOUTS = 4400;

interface Candidate {
  readonly move: Move;
  readonly rank: number;
  readonly number: number;
  /** The sum of its leads over all the guesses so far. */
  total: number;
}

/** The moves that differ in more than which of several like places they take. */
function candidatesOf(moves: readonly Move[], round: FastRound): Candidate[] {
  const candidates: Candidate[] = [];
  for (const move of moves) {
    const rank = move.kind === 'play' ? (round.bits.rankOf.get(move.tile.id) as number) : NO_TILE;
    const number = move.kind === 'play' ? (move.place?.number ?? 0) : 0;
    const known = candidates.some((other) => other.rank === rank && other.number === number);
    if (!known) candidates.push({ move, rank, number, total: 0 });
  }
  return candidates;
}

/** Plays the round out after this move, and gives the other seats' mean score less the seat's own. */
function leadAfter({ rank, number }: Candidate, round: FastRound, view: SeatView, coins: number): number {
  round.restart();
  if (rank === NO_TILE) round.pass();
  else round.play(rank, number);
  for (let turn = 0; !round.over; turn++) round.takeTurn((coins >>> turn) & 1);

  let others = 0;
  for (let seat = 0; seat < view.counts.length; seat++) if (seat !== view.seat) others += round.score(seat);
  return others / (view.counts.length - 1) - round.score(view.seat);
}

/**
 * Guesses at the unseen tiles, plays every candidate out on the same guesses, and drops the worse half of the
 * candidates until one is left. So most of the work goes into telling the best few apart.
 */
export function clever(view: SeatView, random: Random): Move {
  const moves = movesFor(view);
  if (moves.length === 1) return moves[0] as Move;
  const round = new FastRound(view);
  let candidates = candidatesOf(moves, round);
  if (candidates.length === 1) return moves[0] as Move;

  const guesses = guessesFor(view, random);
  const heats = Math.ceil(Math.log2(candidates.length));
  const playouts = Math.min(PLAYOUTS, (PLAYOUTS / 4) * candidates.length) / heats;
  while (candidates.length > 1) {
    for (let played = 0; played < playouts; played += candidates.length) {
      const coins = guesses.next();
      round.deal(guesses.unseen, guesses.holders);
      for (const candidate of candidates) candidate.total += leadAfter(candidate, round, view, coins);
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return (candidates[0] as Candidate).move;
}

/** `clever` from a seed, which can cross to a worker as a `Random` cannot. */
export function cleverFromSeed(view: SeatView, seed: number): Move {
  return clever(view, seededRandom(seed, view.moves.length));
}
