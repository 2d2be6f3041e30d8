import { ladder, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { keepsNumbers, LIKENESSES, RANGES, TILE_COUNTS } from '../model-and-choices/faces';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['match', 'spot'],
  likeness: LIKENESSES,
  tiles: TILE_COUNTS,
  range: RANGES,
  patterns: ['usual', 'jumbled'],
  /** Keeps the pips' colors even where they tell the tiles apart. */
  colorClue: [true, false],
} as const;

export type DiscriminationDials = DialsOf<typeof DIALS>;

export const isColored = (dials: DiscriminationDials): boolean => dials.colorClue || keepsNumbers(dials);

export const LEVELS = ladder<DiscriminationDials>(
  { items: 10, task: 'match', likeness: 'unlike', tiles: 2, range: 3, patterns: 'usual', colorClue: true },
  { tiles: 3, colorClue: false, items: 12 },
  { tiles: 4, likeness: 'half' },
  { likeness: 'close', range: 5 },
  { likeness: 'mirrored', tiles: 6 },
  { task: 'spot', items: 10 },
  { task: 'match', likeness: 'moved', items: 12 },
  { patterns: 'jumbled', range: 6 },
  { tiles: 9, items: 10 },
  { task: 'spot', items: 8 },
);
