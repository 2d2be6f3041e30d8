import { ARRANGEMENTS, ROTATIONS } from '../boards/arrange';
import { span } from '../boards/counts';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  rule: ['color', 'doubles', 'number', 'total', 'parity', 'both', 'changing', 'hidden'],
  nests: span(1, 4),
  tiles: span(1, 12),
  range: RANGES,
  arrangement: ARRANGEMENTS,
  rotation: ROTATIONS,
  colored: [true, false],
  numerals: OFF_ON,
  clutter: OFF_ON,
} as const;

export type SortingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<SortingDials>(
  {
    items: 6,
    rule: 'color',
    nests: 1,
    tiles: 3,
    range: 3,
    arrangement: 'grid',
    rotation: 'none',
    colored: true,
    numerals: false,
    clutter: false,
  },
  { rule: 'doubles', tiles: 4 },
  { rule: 'number', range: 6 },
  { rule: 'color', nests: 2, items: 8 },
  { nests: 3, tiles: 6, items: 12 },
  { rule: 'total', nests: 2 },
  { rule: 'parity', range: 9 },
  { rule: 'both', nests: 4 },
  { rule: 'changing', nests: 2 },
  { rule: 'hidden', tiles: 10, items: 20 },
);
