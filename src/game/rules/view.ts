import type { Tile } from '../../tiles/tile';
import type { Rules } from './houseRules';
import { handOf, type Move, type Round } from './round';
import { fits, openPlaces, type Table } from './table';

/** All that someone in a seat can know. Bots and the coach get nothing else. */
export interface SeatView {
  readonly rules: Rules;
  readonly seat: number;
  readonly hand: readonly Tile[];
  /** How many tiles each seat holds. */
  readonly counts: readonly number[];
  readonly yardCount: number;
  readonly opening: Tile;
  readonly table: Table;
  readonly moves: readonly Move[];
  /** The tile that this seat has just drawn. */
  readonly drawn: Tile | undefined;
  readonly skipping: readonly number[];
}

export function viewOf(round: Round, seat: number = round.turn): SeatView {
  return {
    rules: round.rules,
    seat,
    hand: handOf(round, seat),
    counts: round.hands.map((hand) => hand.length),
    yardCount: round.yard.length,
    opening: round.opening,
    table: round.table,
    moves: round.moves,
    drawn: seat === round.turn ? round.drawn : undefined,
    skipping: round.skipping,
  };
}

/** What the seat can do on its turn. A play that earns the last-tile call comes with it. */
export function movesFor(view: SeatView): Move[] {
  const { rules, seat: by, hand, table, drawn } = view;
  if (table.laid.length === 0) return [{ kind: 'play', by, tile: view.opening, place: undefined, call: false }];
  if (view.skipping.includes(by)) return [{ kind: 'skip', by }];

  const call = rules.lastTileCall && hand.length === 2;
  const places = openPlaces(table, rules, hand);
  const moves: Move[] = [];
  for (const tile of drawn ? [drawn] : hand) {
    for (const place of places) if (fits(tile, place)) moves.push({ kind: 'play', by, tile, place, call });
  }
  if (moves.length === 0) moves.push({ kind: drawn || view.yardCount === 0 ? 'pass' : 'draw', by });
  else if (drawn && rules.drawnTile === 'may') moves.push({ kind: 'pass', by });
  return moves;
}

export function legalMoves(round: Round): Move[] {
  return round.ending ? [] : movesFor(viewOf(round));
}
