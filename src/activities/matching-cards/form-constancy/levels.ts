import { ROTATIONS } from '../../boards/arrange';
import { ladder, OFF_ON, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { LIKENESSES, RANGES, TILE_COUNTS } from '../model-and-choices/faces';

export const DIALS = {
  items: RUN_LENGTHS,
  resized: OFF_ON,
  rotation: ROTATIONS,
  tilted: OFF_ON,
  styles: ['same', 'materials', 'all'],
  likeness: LIKENESSES,
  tiles: TILE_COUNTS,
  range: RANGES,
  patterns: ['usual', 'jumbled'],
} as const;

export type ConstancyDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<ConstancyDials>(
  {
    items: 10,
    resized: true,
    rotation: 'none',
    tilted: false,
    styles: 'same',
    likeness: 'unlike',
    tiles: 2,
    range: 3,
    patterns: 'usual',
  },
  { styles: 'materials', tiles: 3, items: 12 },
  { likeness: 'half', tiles: 4 },
  { rotation: 'quarter' },
  { rotation: 'any', range: 5 },
  { styles: 'all' },
  { tilted: true },
  { likeness: 'moved', items: 10 },
  { tiles: 6 },
  { patterns: 'jumbled', range: 6, items: 8 },
);
