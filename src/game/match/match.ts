import * as v from 'valibot';
import { dealFor, dealNextRound, isFinished, lastRound, withLastRound, withNextRound, type Game } from '../rules/game';
import { Count, DealSchema, TileSchema, writeDeal } from '../rules/record';
import { moveRefusal } from '../rules/refusal';
import { dealFault, handOf, isStuck, play, withMoves, type Deal, type Move, type Round } from '../rules/round';
import { findPlace } from '../rules/table';
import { legalMoves } from '../rules/view';
import type { Supports } from './supports';

/** A game with its seats' supports and all that happens between moves. A match is plain JSON. */
export interface Match {
  readonly game: Game;
  /** For the deals to come and the hens' choices. */
  readonly seed: number;
  readonly supports: readonly Supports[];
  /** Goes up by one with each change, so the later of two copies is known. */
  readonly revision: number;
  /** The number of the move that can still be taken back. */
  readonly takeBackTo?: number | undefined;
  /** The seat that has opened the curtain on its secret hand, until its turn ends. */
  readonly revealed?: number | undefined;
  /** The seats that have counted their tiles since the round ended. */
  readonly counted: readonly number[];
  /** The device that each person plays on. A match without this has everyone on one screen. */
  readonly devices?: readonly (string | null)[] | undefined;
}

const EventSchema = v.variant('kind', [
  v.object({
    kind: v.literal('play'),
    by: Count,
    tile: TileSchema,
    place: v.optional(v.string()),
    call: v.optional(v.boolean()),
  }),
  v.object({ kind: v.picklist(['draw', 'pass', 'skip', 'reveal', 'counted', 'call']), by: Count }),
  v.object({ kind: v.picklist(['take-back', 'draw-the-rest', 'conceal']) }),
  v.object({ kind: v.literal('next-round'), deal: DealSchema }),
  // A misfit and a hint change nothing in a match, and are sent so that a session can record them.
  v.object({ kind: v.literal('misfit'), by: Count, tile: TileSchema }),
  v.object({ kind: v.literal('hint'), by: Count }),
]);

/** Something that happens in a match. Tiles and places are named by id. */
export type MatchEvent = v.InferInput<typeof EventSchema>;
type ReadEvent = v.InferOutput<typeof EventSchema>;

export function startMatch(game: Game, supports: readonly Supports[], seed: number): Match {
  const revision = game.rounds.reduce((sum, round) => sum + round.moves.length, 0);
  return { game: game.rounds.length > 0 ? game : dealNextRound(game, seed), seed, supports, revision, counted: [] };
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

/** Someone who has lent their seat to a hen may still be looking at the screen. */
export function sharesScreen(match: Match, seat: number): boolean {
  const { devices } = match;
  const sharing = devices ? devices.filter((device) => device !== null && device === devices[seat]) : peopleOf(match);
  return sharing.length > 1;
}

/** Where people share the screen, a secret hand is behind a curtain until its owner opens that. */
export function isCurtained(match: Match, seat: number): boolean {
  return isPerson(match, seat) && sharesScreen(match, seat) && !isOpenHand(match, seat) && match.revealed !== seat;
}

/** Only draws and passes are left, and play waits for a person to make them all at once. */
export function awaitsDrawingTheRest(match: Match): boolean {
  return peopleOf(match).length > 0 && isStuck(lastRound(match.game));
}

/** The person whose hand and settings are on the screen: the one to move, else the last to have moved, else the next. */
export function seatWithScreen(match: Match, people: readonly number[] = peopleOf(match)): number {
  const { turn, moves, ending } = lastRound(match.game);
  if (!ending && people.includes(turn)) return turn;
  const moved = moves.filter(({ by }) => people.includes(by)).at(-1);
  return moved?.by ?? people.find((seat) => seat > turn) ?? people[0] ?? 0;
}

/** The person whom play waits for, whether or not they have opened the curtain. */
export function personToMove(match: Match): number | undefined {
  const { turn, ending } = lastRound(match.game);
  return !ending && isPerson(match, turn) && !awaitsDrawingTheRest(match) ? turn : undefined;
}

/** The person who can see their hand and act now. */
export function seatOnClock(match: Match): number | undefined {
  const seat = personToMove(match);
  return seat === undefined || isCurtained(match, seat) ? undefined : seat;
}

/** The seat that is down to one tile and can still call "Chickenlittle!". */
export function seatToCall({ game }: Match): number | undefined {
  const { moves, ending, skipping } = lastRound(game);
  const last = moves.at(-1);
  return !ending && last?.kind === 'play' && skipping.includes(last.by) ? last.by : undefined;
}

/** The next seat that counts its own tiles before the sums are shown. */
export function seatToCount({ game, supports, counted }: Match): number | undefined {
  const { ending, hands } = lastRound(game);
  const seat = hands.findIndex((hand, at) => hand.length > 0 && supports[at]?.counting && !counted.includes(at));
  return ending && seat >= 0 ? seat : undefined;
}

/** A hen's move, which `henMove` chooses, or a person's move that leaves them nothing to decide. */
export type PendingMove =
  { readonly kind: 'hen'; readonly by: number } | { readonly kind: 'forced'; readonly by: number; readonly move: Move };

/** The move that is due without anyone's asking. Whoever hosts the match makes that move after a wait. */
export function pendingMove(match: Match): PendingMove | undefined {
  const round = lastRound(match.game);
  const by = round.turn;
  if (round.ending || awaitsDrawingTheRest(match)) return undefined;
  if (!isPerson(match, by)) return { kind: 'hen', by };
  const [move] = legalMoves(round);
  if (!move || move.kind === 'play' || isCurtained(match, by)) return undefined;
  return move.kind === 'skip' || round.drawn || match.supports[by]?.autoDraw ? { kind: 'forced', by, move } : undefined;
}

export function moveEvent(move: Move): MatchEvent {
  if (move.kind !== 'play') return { kind: move.kind, by: move.by };
  const { by, tile, place, call } = move;
  return { kind: 'play', by, tile: tile.id, ...(place && { place: place.id }), ...(call && { call }) };
}

/** The event that starts the next round with the deal that the match's seed gives. */
export function nextDeal({ game, seed }: Match): MatchEvent {
  return { kind: 'next-round', deal: writeDeal(dealFor(game, seed)) };
}

/** Makes the round on the table the game's last. */
export function endAfterThisRound(match: Match): Match {
  const { game } = match;
  if (game.rules.rounds === game.rounds.length) return match;
  const rules = { ...game.rules, rounds: game.rounds.length };
  const rounds = game.rounds.map((round) => ({ ...round, rules }));
  return { ...match, game: { ...game, rules, rounds }, revision: match.revision + 1 };
}

// Each function from here on gives the changed match, or nothing when its event does not apply.

function withRound(match: Match, round: Round, takeBackTo: number | undefined): Match {
  return { ...match, game: withLastRound(match.game, round), takeBackTo };
}

function makeMove(match: Match, move: Move): Match | undefined {
  const before = lastRound(match.game);
  if (moveRefusal(before, move) || isCurtained(match, move.by)) return undefined;
  const round = play(before, move);
  // A drawn tile has been seen, and so have all the hands at the end.
  if (round.ending || move.kind === 'draw') return withRound(match, round, undefined);
  if (!isPerson(match, move.by)) return withRound(match, round, match.takeBackTo);
  return withRound(match, round, move.kind === 'play' && move.place ? before.moves.length : undefined);
}

function playTile(match: Match, event: Extract<ReadEvent, { kind: 'play' }>): Match | undefined {
  const { by, tile } = event;
  const round = lastRound(match.game);
  const place = findPlace(round.table.places, event.place);
  if (!place && event.place !== undefined) return undefined;
  const earnsCall = round.rules.lastTileCall && place !== undefined && handOf(round, by).length === 2;
  return makeMove(match, { kind: 'play', by, tile, place, call: earnsCall && event.call === true });
}

function callLastTile(match: Match, by: number): Match | undefined {
  const round = lastRound(match.game);
  const last = round.moves.at(-1);
  if (seatToCall(match) !== by || last?.kind !== 'play') return undefined;
  return withRound(match, withMoves(round, [...round.moves.slice(0, -1), { ...last, call: true }]), match.takeBackTo);
}

function takeBack(match: Match): Match | undefined {
  if (match.takeBackTo === undefined) return undefined;
  const round = lastRound(match.game);
  return withRound(match, withMoves(round, round.moves.slice(0, match.takeBackTo)), undefined);
}

function drawTheRest(match: Match): Match | undefined {
  let round = lastRound(match.game);
  if (!isStuck(round)) return undefined;
  while (!round.ending) round = play(round, legalMoves(round)[0] as Move);
  return withRound(match, round, undefined);
}

function startNextRound(match: Match, deal: Deal): Match | undefined {
  const { game } = match;
  const due = lastRound(game).ending && !isFinished(game) && seatToCount(match) === undefined;
  if (!due || dealFault(deal, game.rules, game.players.length)) return undefined;
  return { ...match, game: withNextRound(game, deal), revealed: undefined, counted: [] };
}

function apply(match: Match, event: ReadEvent): Match | undefined {
  switch (event.kind) {
    case 'play':
      return playTile(match, event);
    case 'draw':
    case 'pass':
    case 'skip':
      return makeMove(match, { kind: event.kind, by: event.by });
    case 'reveal':
      return personToMove(match) === event.by && isCurtained(match, event.by)
        ? { ...match, revealed: event.by }
        : undefined;
    case 'conceal':
      return match.revealed === undefined ? undefined : { ...match, revealed: undefined };
    case 'counted':
      return seatToCount(match) === event.by ? { ...match, counted: [...match.counted, event.by] } : undefined;
    case 'call':
      return callLastTile(match, event.by);
    case 'take-back':
      return takeBack(match);
    case 'draw-the-rest':
      return drawTheRest(match);
    case 'next-round':
      return startNextRound(match, event.deal);
    case 'misfit':
    case 'hint':
      return undefined;
  }
}

/**
 * The match after an event. An event that is malformed or does not apply gives back the same object.
 * A person behind the curtain cannot move until they send `reveal`, and a round waits for every `counted`.
 */
export function advanceMatch(match: Match, event: MatchEvent): Match {
  const read = v.safeParse(EventSchema, event);
  const next = read.success && apply(match, read.output);
  if (!next) return match;
  const revealed = next.revealed === personToMove(next) ? next.revealed : undefined;
  return { ...next, revealed, revision: match.revision + 1 };
}
