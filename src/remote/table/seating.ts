import { FOX } from '../../game/match/hens';
import type { Command, Refusal } from '../protocol';
import { isLetIn, seated, seatsOf, type Guest, type HubTable, type TableSeat } from './table';

export const MOST_KNOCKING = 12;
/** Without this, a stranger who has the link could fill the table's log. */
export const MOST_KNOCKS = 500;
export const MOST_SCREENS = 8;
const MOST_REMEMBERED = 20;

type Outcome = HubTable | Refusal;
type Of<Kind extends Command['kind']> = Command & { kind: Kind };

const without = (guests: readonly Guest[], device: string): Guest[] =>
  guests.filter((guest) => guest.device !== device);

function withSeats(table: HubTable, change: (seat: TableSeat, number: number) => Partial<TableSeat> | false): HubTable {
  const seats = table.seats.map((seat, number) => ({ ...seat, ...change(seat, number) }));
  return { ...table, seats, match: table.match && seated(table.match, seats) };
}

const withSeat = (table: HubTable, seat: number, changes: Partial<TableSeat>): HubTable =>
  withSeats(table, (_, number) => number === seat && changes);

function sendAway(table: HubTable, device: string | null): HubTable {
  if (device === null || isLetIn(table, device)) return table;
  const sentAway = [...table.sentAway, device].slice(-MOST_REMEMBERED);
  return { ...table, sentAway, knocking: without(table.knocking, device) };
}

/** In a game, a hen takes a seat that is given up, so that the others play on. In the lobby it is free again. */
function vacated({ match }: HubTable, { player }: TableSeat): Partial<TableSeat> {
  return { device: null, supports: {}, lent: match !== undefined, player: match ? player : { ...player, name: '' } };
}

export function knock(table: HubTable, device: string, { person }: Of<'knock'>): Outcome {
  if (!person && isLetIn(table, device)) return 'illegal';
  const others = without(table.knocking, device);
  if (others.length >= MOST_KNOCKING || table.knocks >= MOST_KNOCKS) return 'full';
  const knocks = table.knocks + 1;
  const sentAway = table.sentAway.filter((other) => other !== device);
  return { ...table, knocks, sentAway, knocking: [...others, { number: knocks, device, person }] };
}

export function stopKnocking(table: HubTable, device: string): Outcome {
  const knocking = without(table.knocking, device);
  return knocking.length < table.knocking.length ? { ...table, knocking } : 'stale';
}

export function admit(table: HubTable, command: Of<'admit'>): Outcome {
  const guest = table.knocking.find(({ number }) => number === command.guest);
  if (!guest) return 'stale';
  const { device, person } = guest;
  const answered = { ...table, knocking: without(table.knocking, device), screens: without(table.screens, device) };
  if (!person) {
    return table.screens.length < MOST_SCREENS ? { ...answered, screens: [...answered.screens, guest] } : 'full';
  }
  const number = command.seat ?? -1;
  const seat = table.seats[number];
  // Once a game has begun, a late guest can take over from a hen. The fox has a side of its own.
  if (!seat || (seat.player.bot && (!table.match || seat.player.hen === FOX))) return 'illegal';
  const player = { name: person.name, hen: seat.player.hen };
  return sendAway(withSeat(answered, number, { player, device, supports: person.supports, lent: false }), seat.device);
}

export function turnAway(table: HubTable, command: Of<'turn-away'>): Outcome {
  const guest = [...table.knocking, ...table.screens].find(({ number }) => number === command.guest);
  if (!guest) return 'stale';
  const others = (guests: readonly Guest[]): Guest[] => guests.filter(({ number }) => number !== guest.number);
  return sendAway({ ...table, knocking: others(table.knocking), screens: others(table.screens) }, guest.device);
}

export function setReading(table: HubTable, device: string, { reading }: Of<'reading'>): Outcome {
  if (seatsOf(table, device).length === 0) return 'notAllowed';
  if (reading === Boolean(table.reading?.includes(device))) return 'stale';
  const others = (table.reading ?? []).filter((other) => other !== device && isLetIn(table, other));
  return { ...table, reading: reading ? [...others, device] : others };
}

export function leave(table: HubTable, device: string): Outcome {
  if (device === table.host || !isLetIn(table, device)) return 'notAllowed';
  const gone = { ...table, knocking: without(table.knocking, device), screens: without(table.screens, device) };
  return withSeats(gone, (seat) => seat.device === device && vacated(table, seat));
}

/** The host decides about any person's seat, but only a seat's own device can change its supports, and so open its hand. */
export function changeSeat(
  table: HubTable,
  device: string,
  command: Of<'lend' | 'give-back' | 'remove' | 'supports'>,
  unattended = false,
): Outcome {
  const seat = table.seats[command.seat];
  if (!seat || seat.player.bot) return 'illegal';
  const isOwn = seat.device === device;
  if (command.kind === 'supports') {
    return isOwn ? withSeat(table, command.seat, { supports: command.supports }) : 'notYourSeat';
  }
  // So that play goes on without the host, any player can then have a hen play for whoever is away.
  const standsIn = unattended && command.kind === 'lend' && seatsOf(table, device).length > 0;
  if (!isOwn && device !== table.host && !standsIn) return 'notYourSeat';
  if (command.kind === 'remove') {
    if (seat.device === null) return 'stale';
    const freed = withSeat(table, command.seat, vacated(table, seat));
    return isOwn ? freed : sendAway(freed, seat.device);
  }
  const lent = command.kind === 'lend';
  if (lent === seat.lent) return 'stale';
  // A game would wait for ever on a seat that has nobody to go back to.
  if (!lent && seat.device === null && table.match) return 'illegal';
  return withSeat(table, command.seat, { lent });
}
