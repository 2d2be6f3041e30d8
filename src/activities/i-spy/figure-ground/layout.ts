import { arrange, capacity, keepingChoice, type Area, type Arrangement, type Place } from '../../boards/arrange';
import { keepingLast, searchField } from '../../boards/search/layout';
import type { BoardLimits } from '../../contract';
import type { GroundDials, GroundState } from './levels';

const MOST_IN_A_ROW = 3;
/** The share of the field that tiles cover. A figure needs much more ground than itself to be lost in. */
const COVER = { solid: 0.3, outlined: 0.21 };

function layingOf({ tiles, solid }: GroundDials, area: Area): Arrangement {
  const how: Arrangement =
    tiles <= MOST_IN_A_ROW && solid
      ? { arrangement: 'row', rotation: 'half' }
      : { arrangement: 'scattered', rotation: 'any', cover: solid ? COVER.solid : COVER.outlined };
  return keepingChoice({ ...how, tiles }, area);
}

export function roomFor(dials: GroundDials, limits: BoardLimits): number {
  const field = searchField(limits);
  return capacity(field, layingOf(dials, field));
}

/** Tiles never lie on each other, so each has a button of its own and no pip of another inside it. */
export function placesIn(area: Area, { dials, tiles, seed }: GroundState): Place[] {
  return arrange(tiles.length, layingOf(dials, area), area, seed);
}

export const placesOf = keepingLast<GroundState>((state, limits) => placesIn(searchField(limits), state));
