import type { Area, Place } from '../../boards/arrange';
import { inCells, LYING, sideInCells, type Cell } from '../../boards/cells';
import { atMost } from '../../boards/dials';
import { splitFelt, type Split } from '../../boards/split';
import type { BoardLimits } from '../../contract';
import { numbersFor } from './deal';
import { DIALS, type MemoryDials } from './levels';

// The coop is measured in the short sides of its tiles.
export const DOORWAY = { width: 2.3, height: 1.28 };
const POST = 0.12;
export const TRIM = { eaves: 0.14, roof: 0.38, legs: 0.48 };
const MARGIN = 0.06;
const LARGEST_SIDE = 280;
const SQUARE: Cell = { width: 1.2, height: 1.2, angle: 0 };

export interface Wall {
  readonly width: number;
  readonly height: number;
  /** The top left corner of each doorway. */
  readonly doorways: readonly { readonly x: number; readonly y: number }[];
}

export function wallOf(doors: number, stacked: boolean): Wall {
  const [across, down] = [DOORWAY.width + POST, DOORWAY.height + POST];
  return {
    width: POST + across * (stacked ? 1 : doors),
    height: POST + down * (stacked ? doors : 1),
    doorways: Array.from({ length: doors }, (_, at) => ({
      x: POST + (stacked ? 0 : at * across),
      y: POST + (stacked ? at * down : 0),
    })),
  };
}

/** The wall's top left corner in pixels, and the short side of its tiles. With `trimmed` it has a roof and legs. */
export function wallPlace(wall: Wall, trimmed: boolean, area: Area): Place {
  const { eaves, roof, legs } = trimmed ? TRIM : { eaves: 0, roof: 0, legs: 0 };
  const [width, height] = [wall.width + 2 * eaves, wall.height + roof + legs];
  const side = Math.min(LARGEST_SIDE, area.width / (width + 2 * MARGIN), area.height / (height + 2 * MARGIN));
  return {
    x: (area.width - wall.width * side) / 2,
    y: (area.height - height * side) / 2 + roof * side,
    side,
    angle: 0,
  };
}

/** The doors stand in a row or one above another, and stay that way from the look to the question. */
export function wallFor({ tiles }: MemoryDials, felt: Area): Wall {
  return wallOf(tiles, felt.height > felt.width);
}

export function splitFor(dials: MemoryDials, felt: Area, trimmed: boolean): Split {
  const wall = wallFor(dials, felt);
  // Once the doors are shut, the choices need the room more.
  const ample = Math.max(felt.minSide, Math.min(felt.width, felt.height) / 6.5);
  return splitFelt(
    felt,
    (area) => Math.min(ample, wallPlace(wall, trimmed, area).side),
    (area) => sideInCells(dials.choices, LYING, area),
  );
}

/** Where the two halves to compare lie. Each is a square of the place's side. */
export const pairPlaces = (tray: Area): Place[] => inCells(2, SQUARE, tray);

export function fit(wanted: MemoryDials, limits: BoardLimits): MemoryDials {
  const possible = DIALS.choices.filter((choices) => numbersFor(choices) <= wanted.range + 1);
  const most = atMost(possible, wanted.choices, limits.maxTiles);
  const counts = possible.filter((choices) => choices <= most && choices >= Math.min(2, most)).reverse();
  // Balanced choices matter more than the number of tiles to remember.
  const eased = counts.flatMap((choices) =>
    DIALS.tiles
      .filter((tiles) => tiles <= Math.min(wanted.tiles, limits.maxTiles))
      .reverse()
      .map((tiles) => ({ ...wanted, choices, tiles })),
  );
  return eased.find((dials) => splitFor(dials, limits, false).fits) ?? (eased.at(-1) as MemoryDials);
}
