import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { Search } from '../../boards/search/state';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  ground: ['plain', 'straw', 'pips', 'outlines', 'halves'],
  amount: ['light', 'medium', 'thick', 'dense'],
  solid: [true, false],
  colored: [true, false],
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12],
  range: RANGES,
  remaining: [true, false],
  check: OFF_ON,
} as const;

export type GroundDials = DialsOf<typeof DIALS>;
export type GroundState = Search<GroundDials>;

/** From the fourth level on the tiles hold still, and only the ground changes, or what sets them off from it. */
export const LEVELS = ladder<GroundDials>(
  {
    items: 8,
    ground: 'plain',
    amount: 'light',
    solid: true,
    colored: true,
    tiles: 3,
    range: 3,
    remaining: true,
    check: false,
  },
  { ground: 'straw', tiles: 6, items: 12 },
  { amount: 'medium', range: 6 },
  { ground: 'pips', tiles: 10, items: 15 },
  { colored: false, remaining: false },
  { solid: false },
  { ground: 'outlines' },
  { amount: 'thick' },
  { ground: 'halves' },
  { amount: 'dense' },
);
