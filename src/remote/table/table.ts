import type { Match } from '../../game/match/match';
import { lastRound, type Player } from '../../game/rules/game';
import { presetRules, type Rules } from '../../game/rules/houseRules';
import type { RefereedSupports, TablePlan } from '../protocol';

export interface TableSeat {
  readonly player: Player;
  readonly supports: RefereedSupports;
  /** A hen's seat has no device, and nor has a seat that waits for a guest. */
  readonly device: string | null;
  /** A hen plays in the person's stead. */
  readonly lent: boolean;
}

/** A device that has knocked. Other devices know it only by its number. */
export interface Guest {
  readonly number: number;
  readonly device: string;
  readonly person?: { readonly name: string; readonly supports: RefereedSupports } | undefined;
}

/** A match on the hub, with the devices around it. It is plain JSON, and is worked out from the table's log. */
export interface HubTable {
  readonly code: string;
  readonly rules: Rules;
  readonly pace: TablePlan['pace'];
  readonly host: string;
  readonly seats: readonly TableSeat[];
  /** The guests who wait to be let in. */
  readonly knocking: readonly Guest[];
  /** The guests that were let in to show the table. */
  readonly screens: readonly Guest[];
  /** The devices that the host has lately turned away or removed, so that they can be told. */
  readonly sentAway: readonly string[];
  /** The devices that still show the end of an earlier round. */
  readonly reading?: readonly string[] | undefined;
  readonly knocks: number;
  /** Each rematch adds one. */
  readonly games: number;
  readonly takeBacks: number;
  readonly match?: Match | undefined;
  /** A deal has been asked for, and the hub has yet to make it. */
  readonly dealing: boolean;
  readonly closed: boolean;
}

export function openTable({ rules, pace, seats }: TablePlan, host: string, code: string): HubTable {
  return {
    code,
    rules,
    pace,
    host,
    seats: seats.map(({ name, hen, bot, remote, supports }) => ({
      player: { name, hen, ...(bot && { bot }) },
      supports: bot || remote ? {} : supports,
      device: bot || remote ? null : host,
      lent: false,
    })),
    knocking: [],
    screens: [],
    sentAway: [],
    knocks: 0,
    games: 0,
    takeBacks: 0,
    dealing: false,
    closed: false,
  };
}

/** Nothing is kept of a table once it is closed. */
export const CLOSED: HubTable = {
  ...openTable({ rules: presetRules('family', 2), pace: 'instant', seats: [] }, '', ''),
  closed: true,
};

export function seatsOf({ seats }: HubTable, device: string): number[] {
  return seats.flatMap((seat, number) => (seat.device === device ? [number] : []));
}

export function isLetIn(table: HubTable, device: string): boolean {
  return device === table.host || [...table.seats, ...table.screens].some((place) => place.device === device);
}

export const isEmpty = ({ player, device, lent }: TableSeat): boolean => !player.bot && device === null && !lent;

/** Names the game, the round and the move that the table has come to. No two positions have the same name. */
export function positionAt({ games, takeBacks, match }: HubTable): string {
  return match ? [games, match.game.rounds.length, lastRound(match.game).moves.length, takeBacks].join() : '';
}

/** The match with each seat as it is now. A hand is secret unless its own device opens it. */
export function seated(match: Match, seats: readonly TableSeat[]): Match {
  const players = seats.map(({ player, lent }) => (lent ? { ...player, bot: 'steady' } : player));
  const { revealed = -1, devices } = match;
  const seen = seats[revealed];
  return {
    ...match,
    game: { ...match.game, players },
    // A hen does not stop to count.
    supports: seats.map(({ supports, lent }) => (lent ? { ...supports, counting: undefined } : supports)),
    devices: seats.map(({ device }) => device),
    revealed: seen && !seen.lent && seen.device === devices?.[revealed] ? revealed : undefined,
  };
}
