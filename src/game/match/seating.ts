import * as v from 'valibot';
import type { Player } from '../../storage/records/player';
import type { BotName } from '../bots/bot';
import { freeHen, HENS } from './hens';
import type { Match } from './match';
import { isHere, type SeatSetup, type Setup } from './setup';
import { SupportsSchema, type Supports } from './supports';

/** A seat with a player's name, chicken and supports. Until they have supports of their own, they take `usual`. */
export function seatOf({ id, name, hen, supports }: Player, usual: Supports = {}): SeatSetup {
  const own = v.safeParse(SupportsSchema, supports);
  return { name, hen: HENS[hen] ?? 'white', supports: { ...(own.success ? own.output : usual), player: id } };
}

export function withoutPlayer({ supports: { player, ...supports }, ...seat }: SeatSetup): SeatSetup {
  return { ...seat, supports };
}

/** Who plays a seat: a person here, a person on another device, or a hen. */
export type Sitter = 'here' | 'remote' | BotName;

export const sitterOf = ({ bot, remote }: SeatSetup): Sitter => bot ?? (remote ? 'remote' : 'here');

/** A typed name and its supports wait in case the seat comes back. A player takes theirs with them. */
export function withSitter(seat: SeatSetup, sitter: Sitter): SeatSetup {
  if (sitter === sitterOf(seat)) return seat;
  const { bot, remote, ...rest } = seat;
  const left = seat.supports.player === undefined ? rest : { name: '', hen: seat.hen, supports: {} };
  if (sitter === 'here') return left;
  return sitter === 'remote' ? { ...left, remote: true } : { ...left, bot: sitter };
}

/** Taking another seat's player or hen swaps the two. A player's hen is theirs, and stays with them. */
export function withSeatChanged(seats: readonly SeatSetup[], before: SeatSetup, after: SeatSetup): SeatSetup[] {
  const { player } = after.supports;
  const owner = seats.find((seat) => seat !== before && seat.hen === after.hen && seat.supports.player !== undefined);
  const changed = owner && player === undefined ? { ...after, hen: before.hen } : after;
  const spare = before.supports.player === undefined ? before.hen : freeHen([...seats, after].map(({ hen }) => hen));
  return seats.map((seat) => {
    if (seat === before) return changed;
    if (player !== undefined && seat.supports.player === player) return before;
    return seat.hen === changed.hen ? { ...seat, hen: spare } : seat;
  });
}

/** A set-up with its players as they are now. `current` takes the only seat here from another player, or else an empty one. */
export function withPlayers(setup: Setup, players: readonly Player[], current: Player): Setup {
  let seats = setup.seats;
  function seat(at: number, taken: (before: SeatSetup) => SeatSetup): void {
    const before = seats[at];
    if (before) seats = withSeatChanged(seats, before, taken(before));
  }
  for (const [at, { supports }] of setup.seats.entries()) {
    const player = players.find(({ id }) => id === supports.player);
    if (player) seat(at, () => seatOf(player));
    else if (supports.player !== undefined) seat(at, ({ hen }) => ({ name: '', hen, supports: {} }));
  }
  if (!seats.some(({ supports }) => supports.player === current.id)) {
    const alone = seats.filter(isHere).length === 1;
    const isFree = (one: SeatSetup): boolean =>
      one.supports.player === undefined ? isHere(one) && !one.guest && one.name.trim() === '' : alone;
    seat(seats.findIndex(isFree), ({ supports }) => seatOf(current, supports.player === undefined ? supports : {}));
  }
  return { ...setup, seats };
}

export const seatedPlayers = ({ supports }: Match): string[] => supports.flatMap(({ player }) => player ?? []);

/** Whether the game seats some of the device's players, and not this one. */
export function leavesOut(match: Match, playerId: string): boolean {
  const seated = seatedPlayers(match);
  return seated.length > 0 && !seated.includes(playerId);
}
