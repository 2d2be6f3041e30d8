import { pipRadius, pipSpots } from '../../../tiles/pips';
import { sameTile, withoutTile, type Tile } from '../../../tiles/tile';
import type { Facing } from '../../boards/facing';
import type { Errand } from '../../errands/errand';
import type { Card, Face } from '../../errands/faces';
import type { Beat } from '../../errands/lesson';
import type { GameDials } from './levels';

export type Seat = 'child' | 'hen';
/** A tile keeps its place in the hand, so one that has gone leaves a gap. */
export type Hand = readonly (Tile | null)[];

/** A tile on the table, with the half that joins it to the others first. `onward` lies on the last toe. */
export interface Laid {
  readonly facing: Facing;
  readonly as: 'first' | 'line' | 'double' | 'toe' | 'onward';
}

/** One move, with the hands as they are before it. The child chooses a `pick`, and a `lay` goes by itself. */
export interface Move {
  readonly by: Seat;
  readonly kind: 'pick' | 'lay' | 'draw';
  readonly tile: Tile;
  readonly hand: Hand;
  readonly hensHand: readonly Tile[];
  /** The numbers that can be played on. */
  readonly ends: readonly number[];
}

/** Only one tile ever fits, so a whole board is dealt beforehand. */
export interface Deal {
  /** The table as it will end. */
  readonly table: readonly Laid[];
  readonly moves: readonly Move[];
}

interface Common {
  readonly dials: GameDials;
  readonly errand: Errand;
  /** The number whose color every pip has, unless each has its own. */
  readonly tint: number;
  /** How many moves have been made, or questions answered. */
  readonly at: number;
  readonly lesson: readonly Beat[];
  /** At this move or question. */
  readonly misses: number;
}

export interface PlayState extends Common, Deal {}

/** The tiles that someone is left with, and the totals to choose among. */
export interface Leftover {
  readonly seat: Seat;
  readonly tiles: readonly Tile[];
  readonly totals: readonly number[];
}

export interface ScoreState extends Common {
  readonly hands: readonly [Leftover, Leftover];
}

export type GameState = PlayState | ScoreState;

export const YARD = 'yard';
export const TOES = 3;

export const isScoring = (state: GameState): state is ScoreState => 'hands' in state;

export const tilesIn = (hand: Hand): Tile[] => hand.filter((tile) => tile !== null);

export const handWithout = (hand: Hand, tile: Tile): Hand =>
  hand.map((other) => (sameTile(other, tile) ? null : other));

/** How many of the table's tiles are down. */
export function laidCount({ table, moves, at }: PlayState): number {
  return table.length - moves.slice(at).filter(({ kind }) => kind !== 'draw').length;
}

/** The tile whose end is played on, while `laid` tiles are down. */
export function openTile(table: readonly Laid[], laid: number): number {
  return table[laid]?.as === 'toe' ? table.findIndex(({ as }) => as === 'double') : laid - 1;
}

/** A tile with its lower half first. */
export function cardOf({ id, low, high }: Tile, { dials, tint }: GameState): Card {
  const face = (number: number): Face => ({
    pips: pipSpots(number).map(([x, y]) => ({ x, y, r: pipRadius(number), color: dials.colored ? number : tint })),
  });
  return { id, faces: [face(low), face(high)] };
}

/** What each player holds now. Only in a round is anything kept once the last tile is down. */
export function handsOf({ moves, at, dials }: PlayState): Pick<Move, 'hand' | 'hensHand'> {
  const { hand, hensHand, tile } = moves.at(-1) as Move;
  const kept = dials.task === 'round' ? handWithout(hand, tile) : [];
  return moves[at] ?? { hand: kept, hensHand: withoutTile(hensHand, tile) };
}

export const isFootDone = (table: readonly Laid[], laid: number): boolean =>
  table.slice(0, laid).filter(({ as }) => as === 'toe').length === TOES;
