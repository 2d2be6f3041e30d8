import { ladder, OFF_ON } from '../boards/dials';
import type { DialsOf } from '../contract';
import { PLACING_DIALS } from '../physics/hand';

export const DIALS = {
  items: [1, 2, 3, 4, 5, 6, 8, 10],
  tiles: [1, 2, 3, 4, 6, 8, 12, 16, 20, 30, 40, 55],
  missing: [0, 1, 2, 3, 4, 6, 8, 12],
  marks: [true, false],
  bell: OFF_ON,
  steps: OFF_ON,
  ...PLACING_DIALS,
} as const;

export type TopplingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<TopplingDials>(
  {
    items: 3,
    tiles: 6,
    missing: 0,
    marks: true,
    bell: false,
    steps: false,
    size: 'large',
    smoothing: 'strong',
    snap: 'always',
    tolerance: 20,
    bump: false,
    free: false,
  },
  { missing: 1, tiles: 8 },
  { missing: 2, snap: 'near' },
  { missing: 4, tiles: 12 },
  { snap: 'never', smoothing: 'light' },
  { marks: false, tiles: 16 },
  { bell: true, missing: 6 },
  { steps: true, tiles: 30 },
  { bump: true, size: 'medium' },
  { tiles: 55, missing: 12 },
);
