import type { Random } from '../../tiles/random';
import { includesTile, isDouble, sameTile, tileOf, tileSet, withoutTile, type Tile } from '../../tiles/tile';
import type { Rules } from './houseRules';
import { canPlay, EMPTY_TABLE, findPlace, lay, type Place, type Table } from './table';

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

export function shuffleAndDeal(rules: Rules, players: number, random: Pick<Random, 'shuffle'>): Deal {
  const tiles = random.shuffle(tileSet(rules.set));
  const hands = Array.from({ length: players }, (_, seat) => tiles.slice(seat * rules.hand, (seat + 1) * rules.hand));
  return { hands, yard: tiles.slice(players * rules.hand) };
}

/** What is wrong with a deal, which must hold each tile of the set once, in even hands. */
export function dealFault({ hands, yard }: Deal, rules: Rules, players: number): string | undefined {
  if (hands.length !== players) return `${hands.length} hands are dealt to ${players} players`;
  const uneven = hands.findIndex((hand) => hand.length !== rules.hand);
  if (uneven >= 0) return `seat ${uneven} is dealt ${hands[uneven]?.length} tiles, not ${rules.hand}`;
  const undealt = new Set(tileSet(rules.set).map(({ id }) => id));
  for (const tile of [...hands.flat(), ...yard]) {
    if (tile.high > rules.set) return `${tile.id} is not in a double-${rules.set} set`;
    if (!undealt.delete(tile.id)) return `${tile.id} is dealt twice`;
  }
  const [missing] = undealt;
  return missing && `${missing} is missing from the deal`;
}

/** The double that opens a round, where that does not depend on the deal. */
export function knownOpening(rules: Rules, round: number): Tile | undefined {
  const number = rules.set - (round % (rules.set + 1));
  return rules.opening === 'descending' ? tileOf(number, number) : undefined;
}

function openingDouble(rules: Rules, round: number, deal: Deal): Tile {
  const held = deal.hands.flatMap((hand) => hand.filter(isDouble).map((tile) => tile.high));
  const highest = held.length > 0 ? Math.max(...held) : rules.set;
  return knownOpening(rules, round) ?? tileOf(highest, highest);
}

/** The round before its first move, which is to lay the opening double. */
export function startRound(rules: Rules, number: number, deal: Deal): Round {
  const opening = openingDouble(rules, number, deal);
  const holder = deal.hands.findIndex((hand) => includesTile(hand, opening));
  return {
    rules,
    number,
    deal,
    opening,
    hands: deal.hands,
    yard: withoutTile(deal.yard, opening),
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

/** A play with the round's own tile and place. Only their ids are taken on trust. */
function lookUp(round: Round, { by, tile, place, call }: Play): Play {
  // Only the opening double is ever played from outside a hand.
  const held = handOf(round, by).find((other) => sameTile(other, tile)) ?? round.opening;
  return { kind: 'play', by, tile: held, place: findPlace(round.table.places, place?.id), call };
}

/** The round after a move, which must be legal: see `legalMoves` and `moveRefusal`. */
export function play(round: Round, sent: Move): Round {
  const move = sent.kind === 'play' ? lookUp(round, sent) : sent;
  const { rules, number, deal, opening } = round;
  let { hands, yard, table, skipping } = round;
  let hand = handOf(round, move.by);
  let drawn: Tile | undefined;

  if (move.kind === 'play') {
    hand = withoutTile(hand, move.tile);
    table = lay(table, move.tile, move.place, rules.arms);
    if (rules.lastTileCall && move.place && hand.length === 1 && !move.call) skipping = [...skipping, move.by];
  } else if (move.kind === 'draw') {
    drawn = yard[0] as Tile;
    yard = yard.slice(1);
    hand = [...hand, drawn];
  } else if (move.kind === 'skip') {
    skipping = skipping.filter((seat) => seat !== move.by);
  }
  if (drawn || move.kind === 'play') hands = hands.map((other, seat) => (seat === move.by ? hand : other));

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
