import { seededRandom } from '../../tiles/random';
import type { Rules } from './houseRules';
import { shuffleAndDeal, startRound, type Deal, type Round } from './round';
import { handScore, lowestSeats, totalScores } from './score';

export interface Player {
  readonly name: string;
  /** Which computer player has the seat. A person has none. */
  readonly bot?: string | undefined;
  /** The color of the seat's hen. */
  readonly hen?: string | undefined;
}

export interface Game {
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** The rounds dealt so far. Only the last can be unfinished. */
  readonly rounds: readonly Round[];
}

export function roundScores(round: Round): number[] {
  return round.hands.map((hand) => handScore(hand, round.rules));
}

/** One row for each finished round. */
export function scoreRows(game: Game): number[][] {
  return game.rounds.filter((round) => round.ending).map(roundScores);
}

export function isFinished(game: Game): boolean {
  return game.rounds[game.rules.rounds - 1]?.ending !== undefined;
}

/** The result of a finished game. */
export function outcome(game: Game): { totals: number[]; winners: number[] } | undefined {
  if (!isFinished(game)) return undefined;
  const totals = totalScores(scoreRows(game), game.players.length);
  return { totals, winners: lowestSeats(totals) };
}

/** Each round has a stream of its own, so a deal depends on nothing that was played before it. */
export function dealFor({ rules, players, rounds }: Game, seed: number): Deal {
  return shuffleAndDeal(rules, players.length, seededRandom(seed, rounds.length));
}

export function withNextRound(game: Game, deal: Deal): Game {
  return { ...game, rounds: [...game.rounds, startRound(game.rules, game.rounds.length, deal)] };
}

export function dealNextRound(game: Game, seed: number): Game {
  return withNextRound(game, dealFor(game, seed));
}

export function withLastRound(game: Game, round: Round): Game {
  return { ...game, rounds: [...game.rounds.slice(0, -1), round] };
}

/** The round being played, or the one just finished. */
export function lastRound(game: Game): Round {
  const round = game.rounds.at(-1);
  if (!round) throw new RangeError('No round has been dealt');
  return round;
}
