import { ladder, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';
import { HAND_DIALS } from '../physics/hand';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['turn', 'predict'],
  rotation: ['half', 'quarter', 'any'],
  /** In degrees, either way. */
  tolerance: [40, 30, 20, 15, 10, 5, 3],
  snap: [true, false],
  guide: [true, false],
  ...HAND_DIALS,
  range: RANGES,
  colored: [true, false],
} as const;

export type TurningDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<TurningDials>(
  {
    items: 6,
    task: 'turn',
    rotation: 'half',
    tolerance: 40,
    snap: true,
    guide: true,
    size: 'large',
    smoothing: 'strong',
    range: 3,
    colored: true,
  },
  { rotation: 'quarter', range: 6 },
  { snap: false, tolerance: 30 },
  { rotation: 'any', tolerance: 20 },
  { tolerance: 15, smoothing: 'light' },
  { guide: false, range: 9 },
  { tolerance: 10, size: 'medium' },
  { tolerance: 5, smoothing: 'none' },
  { task: 'predict', rotation: 'quarter' },
  { rotation: 'any', colored: false },
);
