import type { BoardLimits } from '../../contract';
import { KEYPAD, KEYPAD_COLUMNS } from './keypad';
import type { MathDials } from './levels';
import { FEW_KEYS } from './problem';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Pad extends Size {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly gap: number;
  readonly key: Size;
}

/** The stall takes the top left of the felt, and the keys lie beside or below it. */
export interface Layout {
  readonly stall: Size;
  readonly pad: Pad;
}

type Grid = readonly [columns: number, rows: number];

const KEYPAD_GRID: Grid = [KEYPAD_COLUMNS, KEYPAD.length / KEYPAD_COLUMNS];
const LEAST_STALL: Size = { width: 190, height: 150 };
const LARGEST_KEY: Size = { width: 190, height: 140 };

/** The most of the felt's length that the keys may take from the stall. */
const MOST_OF_FELT = 0.7;

/**
 * Keys as big as `room` allows, and no smaller than `minSide` while they stay within `most`. They go under it only
 * when the felt has shrunk since the deal.
 */
function padWithin(room: Size, most: Size, [columns, rows]: Grid, minSide: number): Omit<Pad, 'left' | 'top'> {
  const gap = Math.max(room.width, room.height) > 480 ? 14 : 8;
  const share = (length: number, keys: number): number => Math.floor((length - gap) / keys - gap);
  const side = (way: keyof Size, keys: number, largest: number): number =>
    Math.min(share(most[way], keys), Math.max(minSide, Math.min(Math.floor(largest), share(room[way], keys))));
  const width = side('width', columns, LARGEST_KEY.width);
  const height = side('height', rows, Math.min(LARGEST_KEY.height, width * 1.25));
  const whole = { width: columns * (width + gap) + gap, height: rows * (height + gap) + gap };
  return { columns, gap, key: { width, height }, ...whole };
}

export function layoutFor(keys: MathDials['keys'], { width, height, minSide }: BoardLimits): Layout {
  const few = keys === 'three';
  const margin = Math.min(width, height) > 500 ? 18 : 6;
  if (width > height * 1.15 && (!few || height >= FEW_KEYS * (minSide + 16))) {
    const most = { width: width * MOST_OF_FELT, height: height - 2 * margin };
    const room = { ...most, width: width * (few ? 0.24 : 0.48) };
    const pad = padWithin(room, most, few ? [1, FEW_KEYS] : KEYPAD_GRID, minSide);
    const left = width - margin - pad.width;
    return { stall: { width: left, height }, pad: { ...pad, left, top: (height - pad.height) / 2 } };
  }
  const most = { width: width - 2 * margin, height: height * MOST_OF_FELT };
  const room = { ...most, height: height * (few ? 0.24 : 0.45) };
  const pad = padWithin(room, most, few ? [FEW_KEYS, 1] : KEYPAD_GRID, minSide);
  const top = height - margin - pad.height;
  return { stall: { width, height: top }, pad: { ...pad, left: (width - pad.width) / 2, top } };
}

export function hasRoomForKeypad(limits: BoardLimits): boolean {
  const { stall, pad } = layoutFor('keypad', limits);
  const bigEnough = Math.min(pad.key.width, pad.key.height) >= limits.minSide;
  return bigEnough && stall.width >= LEAST_STALL.width && stall.height >= LEAST_STALL.height;
}
