import { awaitsDrawingTheRest, isPerson, personToMove, seatToCount, seatWithScreen } from '../../game/match/match';
import type { Match } from '../../game/match/match';
import { matchView, NO_SEAT, type MatchView } from '../../game/match/view';
import { isFinished, lastRound } from '../../game/rules/game';
import type { Glance, GuestNews, Inside, SeatNews, TableNews } from '../protocol';
import { seatToTakeBack } from './advance';
import { packRounds, packView } from './packing';
import { isLetIn, positionAt, seatsOf, type HubTable } from './table';

/** The view of whichever of the device's seats has its screen, with only what that device can do. */
function viewFor(match: Match, own: readonly number[]): MatchView {
  const playing = own.filter((seat) => isPerson(match, seat));
  const view = matchView(match, playing.length > 0 ? seatWithScreen(match, playing) : (own[0] ?? NO_SEAT));
  const isOwn = (seat: number | undefined): boolean => seat !== undefined && playing.includes(seat);
  return {
    ...view,
    // Two people on one device must not see each other's hand while hens play for both.
    ...(playing.length === 0 && own.length > 1 && { hand: [], drawn: undefined }),
    canTakeBack: isOwn(seatToTakeBack(match)),
    toCall: isOwn(view.toCall) ? view.toCall : undefined,
    counting: isOwn(view.counting?.seat) ? view.counting : undefined,
  };
}

/** Names the finished rounds, so that they are sent only when they change. */
export function roundsKey({ games, match }: HubTable): string {
  return match ? [games, match.game.rounds.filter(({ ending }) => ending).length].join() : '';
}

interface Watcher {
  readonly device: string;
  readonly hasRounds: boolean;
}

/** Spreads come last here, as in `matchView`, since this runs for each device after each move. */
function insideOf(table: HubTable, { device, hasRounds }: Watcher, present: ReadonlySet<string>): Inside {
  const { code, rules, match } = table;
  const isHost = device === table.host;
  const guests = (all: HubTable['knocking']): GuestNews[] =>
    isHost ? all.map((one) => ({ guest: one.number, name: one.person?.name, away: !present.has(one.device) })) : [];
  const seats = table.seats.map(({ player, lent, supports, device: holder }): SeatNews => {
    if (holder === null) return { lent, away: false, held: player.bot ? 'hen' : 'nobody', ...player };
    const reading = table.reading?.includes(holder) || undefined;
    if (holder === device) return { lent, away: false, reading, held: 'mine', supports, ...player };
    return { lent, away: !present.has(holder), reading, held: 'other', ...player };
  });
  const lobby = { code, rules, isHost, seats, knocking: guests(table.knocking), screens: guests(table.screens) };
  if (!match) return lobby;
  const view = viewFor(match, seatsOf(table, device));
  const play = { at: positionAt(table), game: table.games, view: packView(view), counter: seatToCount(match) };
  return { play: hasRounds ? play : { ...play, rounds: packRounds(view.finished) }, ...lobby };
}

export function newsFor(
  table: HubTable,
  watcher: Watcher,
  present: ReadonlySet<string>,
): Omit<TableNews, 'table' | 'number'> {
  if (table.closed) return { standing: 'closed', knocked: false, hostAway: false };
  const { device } = watcher;
  const door = { knocked: table.knocking.some((guest) => guest.device === device), hostAway: !present.has(table.host) };
  if (isLetIn(table, device)) return { standing: 'in', inside: insideOf(table, watcher, present), ...door };
  return { standing: table.sentAway.includes(device) ? 'sentAway' : 'outside', ...door };
}

function stateFor(table: HubTable, match: Match, device: string): Glance['state'] {
  const own = seatsOf(table, device);
  const awaited = seatToCount(match) ?? personToMove(match);
  if (awaited !== undefined) return own.includes(awaited) ? 'yourTurn' : 'waiting';
  if (isFinished(match.game)) return 'finished';
  // Anyone with a seat can draw the rest, or ask for the next round. With nobody in a seat, that falls to the host.
  const mayGoOn = own.length > 0 || (device === table.host && table.seats.every((seat) => seat.device === null));
  return mayGoOn && (lastRound(match.game).ending || awaitsDrawingTheRest(match)) ? 'yourTurn' : 'waiting';
}

export function glanceAt(table: HubTable, device: string): Glance | null {
  if (table.closed || !isLetIn(table, device)) return null;
  return {
    players: table.seats.map(({ player }) => player),
    state: table.match ? stateFor(table, table.match, device) : 'lobby',
    knocking: device === table.host ? table.knocking.length : 0,
  };
}
