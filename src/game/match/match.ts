import { dealNextRound, isFinished, lastRound, withLastRound, type Game } from '../rules/game';
import { moveRefusal } from '../rules/refusal';
import { isStuck, play, withMoves, type Move, type Round } from '../rules/round';
import { legalMoves } from '../rules/view';
import type { Supports } from './supports';

/** A game as it is played at one screen. */
export interface Match {
  readonly game: Game;
  /** For the deals to come and the bots' choices. */
  readonly seed: number;
  readonly supports: readonly Supports[];
  /** The number of the move that can still be taken back. */
  readonly takeBackTo?: number | undefined;
  /** The seats that have counted their tiles since the round ended. */
  readonly counted: readonly number[];
}

export function startMatch(game: Game, supports: readonly Supports[], seed: number): Match {
  return { game: game.rounds.length > 0 ? game : dealNextRound(game, seed), seed, supports, counted: [] };
}

export function isPerson({ game }: Match, seat: number): boolean {
  return game.players[seat]?.bot === undefined;
}

export function peopleOf(match: Match): number[] {
  return match.game.players.flatMap((_, seat) => (isPerson(match, seat) ? [seat] : []));
}

export function isOpenHand(match: Match, seat: number): boolean {
  return match.supports[seat]?.hand === 'open';
}

function withRound(match: Match, round: Round, takeBackTo: number | undefined): Match {
  return { ...match, game: withLastRound(match.game, round), takeBackTo };
}

/** The match after a move, or the same match if the rules refuse it. */
export function makeMove(match: Match, move: Move): Match {
  const before = lastRound(match.game);
  if (moveRefusal(before, move)) return match;
  const round = play(before, move);
  // A drawn tile has been seen, and so have all the hands at the end.
  if (round.ending || move.kind === 'draw') return withRound(match, round, undefined);
  if (!isPerson(match, move.by)) return withRound(match, round, match.takeBackTo);
  return withRound(match, round, move.kind === 'play' && move.place ? before.moves.length : undefined);
}

export function takeBack(match: Match): Match {
  if (match.takeBackTo === undefined) return match;
  const round = lastRound(match.game);
  return withRound(match, withMoves(round, round.moves.slice(0, match.takeBackTo)), undefined);
}

/** The seat that is down to one tile and can still call "Chickenlittle!". */
export function seatToCall(round: Round): number | undefined {
  const last = round.moves.at(-1);
  return !round.ending && last?.kind === 'play' && round.skipping.includes(last.by) ? last.by : undefined;
}

export function callLastTile(match: Match): Match {
  const round = lastRound(match.game);
  const last = round.moves.at(-1);
  if (seatToCall(round) === undefined || last?.kind !== 'play') return match;
  return withRound(match, withMoves(round, [...round.moves.slice(0, -1), { ...last, call: true }]), match.takeBackTo);
}

/** Makes the draws and passes that are all that is left of a stuck round. */
export function drawTheRest(match: Match): Match {
  let round = lastRound(match.game);
  if (!isStuck(round)) return match;
  while (!round.ending) round = play(round, legalMoves(round)[0] as Move);
  return withRound(match, round, undefined);
}

/** The next seat that counts its own tiles before the sums are shown. */
export function seatToCount({ game, supports, counted }: Match): number | undefined {
  const { ending, hands } = lastRound(game);
  const seat = hands.findIndex((hand, at) => hand.length > 0 && supports[at]?.counting && !counted.includes(at));
  return ending && seat >= 0 ? seat : undefined;
}

export function nextRound(match: Match): Match {
  if (!lastRound(match.game).ending || isFinished(match.game)) return match;
  return { ...match, game: dealNextRound(match.game, match.seed), counted: [] };
}

/** The person whose hand and settings are on the screen: the one to move, else the last to have moved, else the next. */
export function seatWithScreen(match: Match): number {
  const { turn, moves, ending } = lastRound(match.game);
  if (!ending && isPerson(match, turn)) return turn;
  const people = peopleOf(match);
  const moved = moves.filter(({ by }) => people.includes(by)).at(-1);
  return moved?.by ?? people.find((seat) => seat > turn) ?? people[0] ?? 0;
}
