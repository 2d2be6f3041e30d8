import type { Spot } from '../../storage/item';
import { seededRandom, type Random } from '../../tiles/random';
import type { BoardLimits } from '../contract';
import { scatter } from './scatter';

export const ARRANGEMENTS = ['row', 'grid', 'scattered', 'overlapping'] as const;
export const ROTATIONS = ['none', 'half', 'quarter', 'any'] as const;

export interface Arrangement {
  readonly arrangement: (typeof ARRANGEMENTS)[number];
  readonly rotation: (typeof ROTATIONS)[number];
  /** Unturned tiles lie flat, even where standing would make them bigger. */
  readonly flat?: boolean;
  /** The share of the area that scattered tiles should cover, where the ground between them needs more room. */
  readonly cover?: number;
}

/** The felt, or a part of it. */
export type Area = Pick<BoardLimits, 'width' | 'height' | 'minSide'> & {
  readonly left?: number;
  readonly top?: number;
};

/** Where a tile is drawn: its center and its short side in pixels, and its turn in degrees. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly angle: number;
}

const GAP = 0.24;
const LARGEST_SIDE = 190;
/** The share of the area that scattered tiles cover: at ease, at the most, and at the most when they overlap. */
const COVER = { easy: 0.36, most: 0.47, overlapping: 0.52 };

interface Cell {
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

const LYING: Cell = { width: 2 + GAP, height: 1 + GAP, angle: 0 };
const STANDING: Cell = { width: 1 + GAP, height: 2 + GAP, angle: 90 };
const ANY_WAY: Cell = { width: 2.1 + GAP, height: 2.1 + GAP, angle: 0 };

const isLoose = ({ arrangement }: Arrangement): boolean => arrangement === 'scattered' || arrangement === 'overlapping';
const isTurned = ({ rotation }: Arrangement): boolean => rotation === 'quarter' || rotation === 'any';

function cellsFor(how: Arrangement): Cell[] {
  if (isTurned(how)) return [ANY_WAY];
  return how.flat ? [LYING] : [LYING, STANDING];
}

/** One tile is no choice, so lack of room never leaves fewer than this. Only a dial or `maxTiles` can. */
export const FEWEST_CHOICES = 2;

function roomFor({ width, height, minSide }: Area, how: Arrangement): number {
  const inCells = (cell: Cell): number => {
    const rows = Math.floor(height / (cell.height * minSide));
    return Math.floor(width / (cell.width * minSide)) * (how.arrangement === 'row' ? Math.min(1, rows) : rows);
  };
  const inGrid = Math.max(...cellsFor(isLoose(how) ? { ...how, rotation: 'none' } : how).map(inCells));
  const cover = how.arrangement === 'overlapping' ? COVER.overlapping : COVER.most;
  const loose = isLoose(how) ? Math.floor((cover * width * height) / (2 * minSide ** 2)) : Infinity;
  return Math.min(inGrid, loose);
}

/** How many tiles fit without going under the least size, and at least enough for a choice. */
export function capacity(area: Area & { readonly maxTiles?: number }, how: Arrangement): number {
  return Math.min(Math.max(FEWEST_CHOICES, roomFor(area, how)), area.maxTiles ?? Infinity);
}

/** The laying that takes the least room. */
export function tidied<How extends Arrangement>(how: How): How {
  return { ...how, arrangement: 'grid', rotation: how.rotation === 'none' ? 'none' : 'half' };
}

/** A tight screen loses the turns and the scatter before it loses the choice. */
export function keepingChoice<How extends Arrangement & { readonly tiles: number }>(how: How, area: Area): How {
  return roomFor(area, how) < Math.min(FEWEST_CHOICES, how.tiles) ? tidied(how) : how;
}

function turnBy({ rotation }: Arrangement, random: Random): number {
  const step = { none: 360, half: 180, quarter: 90, any: 1 }[rotation];
  return random.int(0, 360 / step - 1) * step;
}

function inGrid(count: number, how: Arrangement, { width, height, minSide }: Area, random: Random): Place[] {
  const grids = cellsFor(how).flatMap((cell) =>
    Array.from({ length: how.arrangement === 'row' ? 1 : count }, (_, index) => {
      const [rows, columns] = [index + 1, Math.ceil(count / (index + 1))];
      const side = Math.min(LARGEST_SIDE, width / (columns * cell.width), height / (rows * cell.height));
      return { cell, rows, columns, side };
    }),
  );
  const { cell, rows, columns, side: spaced } = grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
  // On the smallest felts, or one that has shrunk since the deal, the gaps give way before the tiles do.
  const tight = Math.min(width / (columns * (cell.width - GAP)), height / (rows * (cell.height - GAP)));
  const side = Math.max(spaced, Math.min(minSide, tight));
  const spread = (limits: number, cells: number, size: number): number => Math.min(limits / cells, (size + 0.5) * side);
  const [across, down] = [spread(width, columns, cell.width), spread(height, rows, cell.height)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: width / 2 + ((index % columns) - (inRow - 1) / 2) * across,
      y: height / 2 + (row - (rows - 1) / 2) * down,
      side,
      angle: cell.angle + turnBy(how, random),
    };
  });
}

function loosely(count: number, how: Arrangement, area: Area, random: Random): Place[] {
  const { width, height, minSide } = area;
  const roomy = Math.min(
    LARGEST_SIDE,
    Math.min(width, height) / 2.6,
    Math.sqrt(((how.cover ?? COVER.easy) * width * height) / (2 * count)),
  );
  for (let attempt = 0; attempt < 8; attempt++) {
    const side = Math.max(minSide, roomy * 0.94 ** attempt);
    const angles = Array.from({ length: count }, () => turnBy(how, random));
    const poses = scatter(angles, width / side, height / side, how.arrangement === 'overlapping', random);
    if (poses) return poses.map(({ x, y, angle }) => ({ x: x * side, y: y * side, side, angle }));
  }
  return inGrid(count, { ...how, rotation: how.rotation === 'none' ? 'none' : 'half' }, area, random);
}

/**
 * Places for `count` tiles, as big as the area allows, from left to right.
 * A board keeps only the seed, so that it fits again when the screen is turned.
 */
export function arrange(count: number, how: Arrangement, area: Area, seed: number): Place[] {
  if (count === 0) return [];
  const { left = 0, top = 0 } = area;
  const places = (isLoose(how) ? loosely : inGrid)(count, how, area, seededRandom(seed));
  return places
    .map((place) => ({ ...place, x: place.x + left, y: place.y + top }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
}

/** A place as it is recorded. */
export function spotOf({ x, y }: Place, { width, height }: Area): Spot {
  return { x: Math.round((x / width) * 1000) / 1000, y: Math.round((y / height) * 1000) / 1000 };
}
