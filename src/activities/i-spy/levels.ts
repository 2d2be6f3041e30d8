import { ARRANGEMENTS, ROTATIONS } from '../boards/arrange';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import { LIKENESSES } from '../boards/lookalikes';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  clue: ['color', 'number', 'colors', 'numbers', 'mixed', 'riddle'],
  range: RANGES,
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24, 28, 36],
  arrangement: ARRANGEMENTS,
  rotation: ROTATIONS,
  likeness: LIKENESSES,
  colored: [true, false],
  numerals: OFF_ON,
  clutter: OFF_ON,
  picture: [true, false],
  once: OFF_ON,
  together: ['alone', 'turns', 'race', 'caller'],
  goal: [1, 2, 3, 4, 5],
} as const;

/** Each player has a corner of the felt. */
export const MOST_SEATS = 4;

export type SpyDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<SpyDials>(
  {
    items: 6,
    clue: 'color',
    range: 3,
    tiles: 3,
    arrangement: 'row',
    rotation: 'none',
    likeness: 'mixed',
    colored: true,
    numerals: false,
    clutter: false,
    picture: true,
    once: false,
    together: 'alone',
    goal: 3,
  },
  { tiles: 5, arrangement: 'scattered' },
  { clue: 'colors', rotation: 'any' },
  { tiles: 8, range: 9 },
  { clue: 'numbers', likeness: 'half' },
  { clue: 'mixed', tiles: 12, items: 12 },
  { picture: false, tiles: 18 },
  { clue: 'riddle', tiles: 12 },
  { tiles: 24, colored: false },
  { once: true, clutter: true },
);
