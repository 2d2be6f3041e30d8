import { ARRANGEMENTS, ROTATIONS } from '../boards/arrange';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['match', 'hear', 'name', 'odd', 'but', 'none'],
  range: RANGES,
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18],
  arrangement: ARRANGEMENTS,
  rotation: ROTATIONS,
  clutter: OFF_ON,
  picture: [true, false],
} as const;

export type ColorDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<ColorDials>(
  { items: 5, task: 'match', range: 3, tiles: 2, arrangement: 'grid', rotation: 'none', clutter: false, picture: true },
  { tiles: 4, range: 6 },
  { task: 'hear', items: 8 },
  { tiles: 6, range: 9 },
  { task: 'name', tiles: 4 },
  { task: 'odd' },
  { tiles: 8, arrangement: 'scattered' },
  { task: 'but', rotation: 'any' },
  { tiles: 15, picture: false },
  { task: 'none', tiles: 18 },
);
