import type { Random } from '../../tiles/random';
import { isDouble, tileOf, tileSet, type Tile } from '../../tiles/tile';
import type { Rules } from './houseRules';
import { canPlay, EMPTY_TABLE, lay, type Place, type Table } from './table';

export interface Deal {
  readonly hands: readonly (readonly Tile[])[];
  readonly yard: readonly Tile[];
}

export interface Play {
  readonly kind: 'play';
  readonly by: number;
  readonly tile: Tile;
  /** The opening has none. */
  readonly place: Place | undefined;
  /** Whether "Chickenlittle!" was called. */
  readonly call: boolean;
}

/** A draw does not name its tile, so a list of moves holds only what everyone saw. */
export type Move = Play | { readonly kind: 'draw' | 'pass' | 'skip'; readonly by: number };

export interface Round {
  readonly rules: Rules;
  /** From 0. */
  readonly number: number;
  readonly deal: Deal;
  readonly opening: Tile;
  readonly hands: readonly (readonly Tile[])[];
  readonly yard: readonly Tile[];
  readonly table: Table;
  readonly moves: readonly Move[];
  /** The seat to move. */
  readonly turn: number;
  /** The tile that this seat has just drawn, until it plays or passes. */
  readonly drawn: Tile | undefined;
  /** The seats that missed their last-tile call and have yet to skip. */
  readonly skipping: readonly number[];
  readonly ending: 'out' | 'blocked' | undefined;
}

export function shuffleAndDeal(rules: Rules, players: number, random: Random): Deal {
  const tiles = random.shuffle(tileSet(rules.set));
  const hands = Array.from({ length: players }, (_, seat) => tiles.slice(seat * rules.hand, (seat + 1) * rules.hand));
  return { hands, yard: tiles.slice(players * rules.hand) };
}

/** The number of the double that opens this round under `descending`. */
export function descendingNumber(rules: Rules, round: number): number {
  return rules.set - (round % (rules.set + 1));
}

function openingDouble(rules: Rules, round: number, deal: Deal): Tile {
  const held = deal.hands.flatMap((hand) => hand.filter(isDouble).map((tile) => tile.high));
  const highest = held.length > 0 ? Math.max(...held) : rules.set;
  const number = rules.opening === 'highest' ? highest : descendingNumber(rules, round);
  return tileOf(number, number);
}

/** The round before its first move, which is to lay the opening double. */
export function startRound(rules: Rules, number: number, deal: Deal): Round {
  const opening = openingDouble(rules, number, deal);
  const holder = deal.hands.findIndex((hand) => hand.includes(opening));
  return {
    rules,
    number,
    deal,
    opening,
    hands: deal.hands,
    yard: deal.yard.filter((tile) => tile !== opening),
    table: EMPTY_TABLE,
    moves: [],
    turn: holder >= 0 ? holder : number % deal.hands.length,
    drawn: undefined,
    skipping: [],
    ending: undefined,
  };
}

export function handOf(round: Round, seat: number): readonly Tile[] {
  return round.hands[seat] ?? [];
}

/** The round after a move, which must be legal: see `legalMoves` and `moveRefusal`. */
export function play(round: Round, move: Move): Round {
  const { rules, number, deal, opening } = round;
  let { hands, yard, table, skipping } = round;
  let hand = handOf(round, move.by);
  let drawn: Tile | undefined;

  if (move.kind === 'play') {
    hand = hand.filter((tile) => tile !== move.tile);
    table = lay(table, move.tile, move.place, rules.arms);
    if (rules.lastTileCall && move.place && hand.length === 1 && !move.call) skipping = [...skipping, move.by];
  } else if (move.kind === 'draw') {
    drawn = yard[0] as Tile;
    yard = yard.slice(1);
    hand = [...hand, drawn];
  } else if (move.kind === 'skip') {
    skipping = skipping.filter((seat) => seat !== move.by);
  }
  if (hand !== hands[move.by]) hands = hands.map((other, seat) => (seat === move.by ? hand : other));

  const blocked = !drawn && yard.length === 0 && !hands.some((held) => canPlay(table, rules, held));
  const ending = hand.length === 0 ? 'out' : blocked ? 'blocked' : undefined;
  const turn = drawn ? move.by : (move.by + 1) % hands.length;
  const moves = [...round.moves, move];
  return { rules, number, deal, opening, hands, yard, table, moves, turn, drawn, skipping, ending };
}

/** The same deal after other moves: a shorter list steps back. */
export function withMoves(round: Round, moves: readonly Move[]): Round {
  return moves.reduce(play, startRound(round.rules, round.number, round.deal));
}

/** Whether no tile off the table can ever be played, so that only draws and passes remain. */
export function isStuck(round: Round): boolean {
  if (round.ending || round.moves.length === 0) return false;
  return !canPlay(round.table, round.rules, [...round.hands.flat(), ...round.yard]);
}
