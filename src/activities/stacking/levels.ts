import { ladder } from '../boards/dials';
import type { DialsOf } from '../contract';
import { PLACING_DIALS } from '../physics/hand';

export const DIALS = {
  items: [1, 2, 3, 4, 5, 6, 8, 10],
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20],
  way: ['flat', 'edge', 'end', 'mixed'],
  base: ['wide', 'medium', 'narrow', 'post'],
  guide: [true, false],
  ...PLACING_DIALS,
} as const;

export type StackingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<StackingDials>(
  {
    items: 3,
    tiles: 3,
    way: 'flat',
    base: 'wide',
    guide: true,
    size: 'large',
    smoothing: 'strong',
    snap: 'always',
    tolerance: 30,
    bump: false,
    free: false,
  },
  { tiles: 5, snap: 'near' },
  { way: 'edge', tolerance: 20 },
  { snap: 'never', base: 'medium' },
  { way: 'end', size: 'medium' },
  { tiles: 6, smoothing: 'light' },
  { guide: false, tolerance: 15 },
  { way: 'mixed', base: 'narrow' },
  { tiles: 8, bump: true },
  { tiles: 12, base: 'post' },
);
