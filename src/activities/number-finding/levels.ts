import { ARRANGEMENTS, ROTATIONS } from '../boards/arrange';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { Search } from '../boards/search/state';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  range: RANGES,
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 24, 28, 36, 45, 55],
  arrangement: ARRANGEMENTS,
  rotation: ROTATIONS,
  likeness: ['unlike', 'mixed', 'close'],
  colored: [true, false],
  numerals: OFF_ON,
  clutter: OFF_ON,
  picture: [true, false],
  anchor: ['none', 'left', 'right'],
  remaining: [true, false],
  check: OFF_ON,
} as const;

export type FindingDials = DialsOf<typeof DIALS>;
export type FindingState = Search<FindingDials>;

export const LEVELS = ladder<FindingDials>(
  {
    items: 8,
    range: 3,
    tiles: 3,
    arrangement: 'row',
    rotation: 'none',
    likeness: 'mixed',
    colored: true,
    numerals: false,
    clutter: false,
    picture: true,
    anchor: 'none',
    remaining: true,
    check: false,
  },
  { tiles: 8, arrangement: 'grid', items: 12 },
  { arrangement: 'scattered', rotation: 'any' },
  { tiles: 18, range: 6, items: 18 },
  { range: 9, remaining: false },
  { tiles: 24, colored: false, items: 24 },
  { tiles: 28, likeness: 'close' },
  { arrangement: 'overlapping', picture: false },
  { tiles: 36, clutter: true, items: 20 },
  { tiles: 55 },
);
