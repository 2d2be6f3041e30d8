import type { BoardLimits } from '../../contract';
import type { Place } from '../arrange';
import type { Search } from './state';

/** Bare felt between the tiles and Done, so that a shaky tap on a tile does not end the board. */
const CLEARANCE = 10;

/** The strip along the bottom that holds Done, so that no tile lies under it. */
export function barHeight({ minSide, height }: BoardLimits): number {
  return Math.max(minSide, Math.min(72, height / 9)) + 14;
}

/** The width of the strip at the side that holds Done where two tiles would be too small above it, or else 0. */
export function columnWidth(limits: BoardLimits): number {
  const { width, height, minSide } = limits;
  const column = minSide + 12 + CLEARANCE;
  const sideOfTwo = (across: number, down: number): number =>
    Math.max(Math.min(across / 4.48, down / 1.24), Math.min(across / 2.24, down / 2.24));
  const above = sideOfTwo(width, height - barHeight(limits) - CLEARANCE);
  return above < minSide && sideOfTwo(width - column, height) > above ? column : 0;
}

/** The felt without Done's strip. Places and spots are measured in it. */
export function searchField(limits: BoardLimits): BoardLimits {
  const column = columnWidth(limits);
  if (column > 0) return { ...limits, width: limits.width - column };
  return { ...limits, height: limits.height - barHeight(limits) - CLEARANCE };
}

/** Where a board's tiles lie, in the order of its `tiles`. */
export type Laying<State> = (state: State, limits: BoardLimits) => readonly Place[];

/** Every pick asks where its tile lies, so the last board's places are kept. */
export function keepingLast<State extends Search>(lay: Laying<State>): Laying<State> {
  let last: { tiles: State['tiles']; limits: BoardLimits; places: readonly Place[] } | undefined;
  return (state, limits) => {
    if (last?.tiles !== state.tiles || last.limits !== limits)
      last = { tiles: state.tiles, limits, places: lay(state, limits) };
    return last.places;
  };
}
