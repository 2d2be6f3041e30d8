import { ladder, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { RANGES, TILE_COUNTS } from '../model-and-choices/faces';

export const DIALS = {
  items: RUN_LENGTHS,
  /** The percent of the tile that is covered, or of its lines that is rubbed out. */
  hidden: [10, 20, 30, 40, 50, 60, 70],
  cover: ['wing', 'fence', 'outline'],
  tiles: TILE_COUNTS,
  range: RANGES,
  /** Unless they are unlike, all the tiles have the same numbers, so that neither color nor counting tells them apart. */
  likeness: ['unlike', 'half', 'moved'],
} as const;

export type ClosureDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<ClosureDials>(
  { items: 10, hidden: 10, cover: 'wing', tiles: 2, range: 3, likeness: 'unlike' },
  { hidden: 20, likeness: 'half' },
  { hidden: 30, tiles: 4, items: 12 },
  { hidden: 40, range: 5 },
  { hidden: 50, cover: 'fence' },
  { hidden: 60 },
  { tiles: 6 },
  { cover: 'outline', items: 10 },
  { hidden: 70, range: 6 },
  { likeness: 'moved', tiles: 9, items: 8 },
);
