import * as v from 'valibot';
import {
  advanceMatch,
  isPerson,
  pendingMove,
  seatToCount,
  startMatch,
  type Match,
  type MatchEvent,
  type PendingMove,
} from '../../game/match/match';
import { isFinished, lastRound, withNextRound } from '../../game/rules/game';
import { DealSchema } from '../../game/rules/record';
import { dealFault } from '../../game/rules/round';
import type { Command, Refusal, SeatEvent, TablePlan } from '../protocol';
import { admit, changeSeat, knock, leave, setReading, stopKnocking, turnAway } from './seating';
import { CLOSED, isEmpty, positionAt, seated, seatsOf, type HubTable } from './table';

/** The first entry of a table's log. */
export interface Opening {
  readonly plan: TablePlan;
  readonly host: string;
  readonly code: string;
}

interface DeviceEntry {
  readonly by: string;
  readonly command: Command;
  /** The hub's word that the host and the seat which the command names were both away. */
  readonly unattended?: true | undefined;
}

/** A later entry: a device's command, or a deal or a move that the hub made. The seed is for the hens' choices only. */
export type TableEntry =
  | DeviceEntry
  | { readonly deal: v.InferInput<typeof DealSchema>; readonly seed: number }
  | { readonly due: MatchEvent };

type Outcome = HubTable | Refusal;

/** What the hub does next without anyone's asking. The first deal comes as soon as every seat is filled. */
export function dueAt({ closed, dealing, match, seats }: HubTable): PendingMove | { kind: 'deal' } | undefined {
  if (closed) return undefined;
  if (!match) return seats.some(isEmpty) ? undefined : { kind: 'deal' };
  return dealing ? { kind: 'deal' } : pendingMove(match);
}

/** The seat whose move could be taken back. */
export function seatToTakeBack({ game, takeBackTo }: Match): number | undefined {
  return takeBackTo === undefined ? undefined : lastRound(game).moves[takeBackTo]?.by;
}

function withEvent(table: HubTable, event: MatchEvent): Outcome {
  const match = table.match && advanceMatch(table.match, event);
  if (match === table.match) return 'illegal';
  return { ...table, match, takeBacks: table.takeBacks + Number(event.kind === 'take-back') };
}

function maySend(match: Match, own: readonly number[], event: SeatEvent): boolean {
  if (event.kind === 'draw-the-rest') return true;
  const seat = 'by' in event ? event.by : event.kind === 'conceal' ? match.revealed : seatToTakeBack(match);
  return seat !== undefined && own.includes(seat) && isPerson(match, seat);
}

function playOn(table: HubTable, device: string, command: Command & { at: string }): Outcome {
  const { match } = table;
  const own = seatsOf(table, device);
  if (own.length === 0 && device !== table.host) return 'notAllowed';
  // Closing the curtain is right at any position, and must not fail because it followed a draw too closely.
  const hides = command.kind === 'move' && command.event.kind === 'conceal';
  if (!match || table.dealing || (command.at !== positionAt(table) && !hides)) return 'stale';
  if (command.kind === 'move') {
    return maySend(match, own, command.event) ? withEvent(table, command.event) : 'notYourSeat';
  }
  const counted = lastRound(match.game).ending && seatToCount(match) === undefined;
  return counted && isFinished(match.game) === (command.kind === 'rematch') ? { ...table, dealing: true } : 'illegal';
}

function obey(table: HubTable, { by: device, command, unattended }: DeviceEntry): Outcome {
  const isHost = device === table.host;
  switch (command.kind) {
    case 'move':
    case 'next-round':
    case 'rematch':
      return playOn(table, device, command);
    case 'knock':
      return knock(table, device, command);
    case 'stop-knocking':
      return stopKnocking(table, device);
    case 'admit':
      return isHost ? admit(table, command) : 'notAllowed';
    case 'turn-away':
      return isHost ? turnAway(table, command) : 'notAllowed';
    case 'lend':
    case 'give-back':
    case 'remove':
    case 'supports':
      return changeSeat(table, device, command, unattended);
    case 'reading':
      return setReading(table, device, command);
    case 'leave':
      return leave(table, device);
    case 'close':
      return isHost ? CLOSED : 'notAllowed';
  }
}

function withDeal(table: HubTable, { deal, seed }: Extract<TableEntry, { deal: unknown }>): Outcome {
  const { match, rules, seats } = table;
  if (dueAt(table)?.kind !== 'deal') return 'stale';
  const dealt = { ...table, dealing: false };
  if (match && !isFinished(match.game)) {
    // A seat may have taken up counting since the deal was asked for. It starts with the next round.
    return withEvent({ ...dealt, match: { ...match, counted: [...seats.keys()] } }, { kind: 'next-round', deal });
  }
  const tiles = v.safeParse(DealSchema, deal);
  if (!tiles.success || dealFault(tiles.output, rules, seats.length)) return 'illegal';
  const game = withNextRound({ rules, players: [], rounds: [] }, tiles.output);
  return { ...dealt, games: table.games + 1, match: seated(startMatch(game, [], seed), seats) };
}

/** Only play keeps a table from being deleted. A knock or a change of seats does not. */
export function isPlay(entry: TableEntry): boolean {
  return !('command' in entry) || 'at' in entry.command;
}

/** The table after an entry, or why the entry does not apply. Every move goes through `advanceMatch`. */
export function advanceTable(table: HubTable, entry: TableEntry): Outcome {
  if (table.closed) return 'closed';
  if ('command' in entry) return obey(table, entry);
  return 'deal' in entry ? withDeal(table, entry) : withEvent(table, entry.due);
}
