import type { GameState, PlayState } from '../../../../src/activities/long-line/first-game/state';
import { tileOf, type Tile } from '../../../../src/tiles/tile';

const pipsOf = (tiles: readonly Tile[]) => tiles.reduce((sum, { low, high }) => sum + low + high, 0);

/** The tiles on the table, in the order in which they were laid. */
export function tableOf({ table, moves, at }: PlayState) {
  return table.slice(0, table.length - moves.slice(at).filter(({ kind }) => kind !== 'draw').length);
}

/** By the rules of Chicken Foot: a later double takes three tiles before anything else, and any other tile takes one. */
export function openEnds(state: PlayState): number[] {
  const [first, ...later] = tableOf(state).map(({ facing }) => facing);
  let [ends, toesDue] = [[first[1]], 0];
  for (const [near, far] of later) {
    if (!ends.includes(near)) throw new Error(`${near}-${far} lies on nothing`);
    ends.splice(ends.indexOf(near), 1);
    toesDue = near === far ? 3 : Math.max(0, toesDue - 1);
    ends = near === far ? [near, near, near, ...ends] : [...ends, far];
  }
  return toesDue > 0 ? [ends[0]] : ends;
}

export const fitting = (tiles: readonly (Tile | null)[], ends: number[]): Tile[] =>
  tiles.filter((tile) => tile && (ends.includes(tile.low) || ends.includes(tile.high)));

export function tilesOn(state: GameState): Tile[] {
  if ('hands' in state) return state.hands.flatMap(({ tiles }) => tiles);
  const { hand = [], hensHand = [] } = state.moves[state.at] ?? {};
  return [...tableOf(state).map(({ facing }) => tileOf(...facing)), ...hand.filter(Boolean), ...hensHand];
}

export default function judge(state: GameState): string[] {
  if ('hands' in state) {
    const [own, hens] = state.hands.map(({ tiles }) => pipsOf(tiles));
    return [[`${own}`], [`${hens}`], [own < hens ? 'child' : 'hen']][state.at];
  }
  const fits = fitting(state.moves[state.at].hand, openEnds(state));
  return fits.length > 0 ? fits.map(({ id }) => id) : ['yard'];
}

/** The moves of a board, with one more for a foot and for having no colors to go by. In scoring, the pips to add. */
export function difficulty(state: GameState): number {
  if ('hands' in state) return 2 * pipsOf(tilesOn(state));
  return state.moves.length + Number(state.table.some(({ as }) => as === 'double')) + Number(!state.dials.colored);
}
