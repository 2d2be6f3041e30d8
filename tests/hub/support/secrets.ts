// Judges what a device was sent. It keeps its own account of a table's log, and shares only the rules with the hub.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { play, startRound, withMoves, type Round } from '../../../src/game/rules/round';
import { findPlace } from '../../../src/game/rules/table';
import { legalMoves } from '../../../src/game/rules/view';
import type { Opening, TableEntry } from '../../../src/remote/table/advance';
import { parseTile, tileSet } from '../../../src/tiles/tile';

/** How a table's log names the device that has this token. */
export const deviceOf = (table: string, token: string) =>
  createHash('sha256').update(`${table} ${token}`).digest('hex').slice(0, 32);

/** Who is where after an entry. Rounds are those of the latest game. */
interface Moment {
  seats: { device?: string; open?: boolean; name?: string }[];
  guests: { device: string; person?: { name: string; supports: { hand?: string } } }[];
  screens: string[];
  rounds: Round[];
  /** Every tile that has lain on the felt in this round, even if it was taken back. */
  shown: string[];
  lastChosen: number;
}

const ids = (tiles) => tiles.map(({ id }) => id);

function roundAfter(now: Moment, event): Round {
  let round = now.rounds.at(-1)!;
  switch (event.kind) {
    case 'play': {
      now.shown = [...now.shown, parseTile(event.tile)!.id];
      const place = findPlace(round.table.places, event.place);
      return play(round, { ...event, tile: parseTile(event.tile), place, call: event.call === true });
    }
    case 'draw':
    case 'pass':
    case 'skip':
      return play(round, event);
    case 'call':
      return { ...round, skipping: round.skipping.filter((seat) => seat !== event.by) };
    case 'take-back':
      return withMoves(round, round.moves.slice(0, now.lastChosen));
    case 'draw-the-rest':
      while (!round.ending) round = play(round, legalMoves(round)[0]);
  }
  return round;
}

function obey(now: Moment, by: string, command): void {
  const guest = now.guests[command.guest - 1];
  const supported = (supports) => ({ open: supports.hand === 'open' });
  if (command.kind === 'knock') now.guests = [...now.guests, { device: by, person: command.person }];
  if (command.kind === 'supports')
    now.seats[command.seat] = { ...now.seats[command.seat], ...supported(command.supports) };
  if (command.kind === 'remove') now.seats[command.seat] = {};
  if (command.kind === 'leave') now.seats = now.seats.map((seat) => (seat.device === by ? {} : seat));
  if (command.kind === 'close') [now.seats, now.screens] = [[], []];
  const leaving = command.kind === 'leave' ? by : (command.kind === 'admit' || !guest?.person) && guest?.device;
  now.screens = now.screens.filter((device) => device !== leaving);
  if (command.kind !== 'admit') return;
  if (guest.person) now.seats[command.seat] = { device: guest.device, ...supported(guest.person.supports) };
  else now.screens.push(guest.device);
}

function after(before: Moment, entry: TableEntry, { rules }: Opening['plan']): Moment {
  const now = { ...before, seats: [...before.seats] };
  if ('deal' in entry) {
    const rounds = now.rounds.length === rules.rounds ? [] : now.rounds;
    const deal = { hands: entry.deal.hands.map((hand) => hand.map(parseTile)), yard: entry.deal.yard.map(parseTile) };
    return { ...now, shown: [], rounds: [...rounds, startRound(rules, rounds.length, deal)] };
  }
  const event = 'due' in entry ? entry.due : entry.command.kind === 'move' && entry.command.event;
  if (!event) obey(now, entry.by, entry.command);
  else now.rounds = [...now.rounds.slice(0, -1), roundAfter(now, event)];
  if (event && event.kind === 'play' && 'by' in entry) now.lastChosen = now.rounds.at(-1)!.moves.length - 1;
  return now;
}

/** Every tile that a value names: by its id, inside a place's id, or as its two halves. */
function tilesIn(value): string[] {
  if (typeof value === 'string') {
    return [...value.matchAll(/(?<![\w-])\d+-\d+(?![\w-])/g)].flatMap(([id]) => parseTile(id)?.id ?? []);
  }
  if (typeof value !== 'object' || value === null) return [];
  return [...tilesIn(`${value.low}-${value.high}`), ...Object.entries(value).flat().flatMap(tilesIn)];
}

/** A finished round hides nothing but the order of the tiles that nobody drew. */
function faultsInRecord(record, round: Round | undefined): string[] {
  if (!round?.ending || !isDeepStrictEqual(record.hands, round.deal.hands.map(ids))) return ['an unfinished round'];
  const undrawn = ids(round.yard);
  const inOrder = (tiles: string[]) => tiles.filter((id) => undrawn.includes(id));
  return isDeepStrictEqual(inOrder(record.yard), inOrder(ids(tileSet(round.rules.set)))) ? [] : ["the yard's order"];
}

export class Judge {
  private readonly opening: Opening;
  private readonly moments: Moment[];
  /** What no message may quote, and what each of those is. */
  private readonly never = new Map<string, string>();

  /** `log` holds the bodies of the table's entries, in order. */
  constructor(
    private readonly table: string,
    log: readonly string[],
  ) {
    const { plan, host } = (this.opening = JSON.parse(log[0]));
    const seats = plan.seats.map(({ bot, remote, supports }) =>
      bot || remote ? {} : { device: host, open: supports.hand === 'open' },
    );
    this.moments = [{ seats, guests: [], screens: [], rounds: [], shown: [], lastChosen: 0 }];
    this.never.set(host, 'a device');
    for (const body of log.slice(1)) this.add(JSON.parse(body));
  }

  add(entry: TableEntry): void {
    this.moments.push(after(this.moments.at(-1)!, entry, this.opening.plan));
    if ('seed' in entry) this.never.set(String(entry.seed), 'a seed');
    if ('by' in entry) this.never.set(entry.by, 'a device');
  }

  /** All that this message should not have told this device. `text` is JSON, or a socket's frame that ends in JSON. */
  leaksIn(text: string, device: string): string[] {
    const words: string[] = text.match(/\w+/g) ?? [];
    const leaks = words.flatMap(
      (word) => this.never.get(word) ?? (/^[0-9a-f]{32}/.test(word) && word !== this.table ? 'a token' : []),
    );
    if (words.includes('seed')) leaks.push('a seed');
    const start = text.search(/[[{]/);
    const message = start < 0 ? text : JSON.parse(text.slice(start));
    const news = [message].flat().find((part) => part?.table === this.table && 'standing' in part);
    // Only news of the table may name a tile.
    const moment = news && this.moments[news.number - 1];
    if (news && !moment) throw new RangeError(`The log has no entry ${news.number}`);
    const isIn = moment && this.isIn(moment, device);
    if (moment && !isIn && words.includes('name')) leaks.push('a name');
    if (isIn) {
      // Later rounds use the same tiles, so finished rounds are judged apart.
      const records = news.inside?.play?.rounds?.splice(0) ?? [];
      leaks.push(...records.flatMap((record, number) => faultsInRecord(record, moment.rounds[number])));
    }
    const known = isIn ? this.knownTiles(moment, device) : [];
    return [...new Set([...leaks, ...tilesIn(message).filter((id) => !known.includes(id))])];
  }

  private isIn({ seats, screens }: Moment, device: string): boolean {
    const isOpen = seats.length > 0;
    return isOpen && [this.opening.host, ...screens, ...seats.map((seat) => seat.device)].includes(device);
  }

  private knownTiles({ seats, rounds, shown }: Moment, device: string): string[] {
    const round = rounds.at(-1);
    if (!round) return [];
    const hands = round.hands.filter((_, seat) => round.ending || seats[seat].open || seats[seat].device === device);
    return [round.opening.id, ...shown, ...ids(hands.flat())];
  }
}
