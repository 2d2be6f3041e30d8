import { scoreRows, type Game } from '../rules/game';
import { lowestSeats, totalScores } from '../rules/score';
import { FOX } from './hens';

/** A column of the score sheet: one seat, or all the people when they play together. */
export interface Side {
  readonly seats: readonly number[];
  readonly scores: readonly number[];
  readonly total: number;
  readonly leads: boolean;
}

export function isTogether({ players }: Game): boolean {
  return players.some(({ hen }) => hen === FOX) && players.some(({ hen }) => hen !== FOX);
}

/** In each round, a side scores what its best seat does. */
export function sidesOf(game: Game): Side[] {
  const seats = game.players.map((_, seat) => seat);
  const isFox = (seat: number): boolean => game.players[seat]?.hen === FOX;
  const groups = isTogether(game)
    ? [seats.filter((seat) => !isFox(seat)), seats.filter(isFox)]
    : seats.map((seat) => [seat]);
  const rows = scoreRows(game).map((row) => groups.map((group) => Math.min(...group.map((seat) => row[seat] ?? 0))));
  const totals = totalScores(rows, groups.length);
  const leaders = lowestSeats(totals);
  return groups.map((group, side) => ({
    seats: group,
    scores: rows.map((row) => row[side] ?? 0),
    total: totals[side] ?? 0,
    leads: leaders.includes(side),
  }));
}
