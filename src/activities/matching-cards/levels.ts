import { ARRANGEMENTS, ROTATIONS } from '../boards/arrange';
import { span } from '../boards/counts';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import { LIKENESSES } from '../boards/lookalikes';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  mode: ['cards', 'pairs'],
  card: ['same', 'uncolored', 'covered', 'numerals'],
  /** Seconds for which a card is shown before it is turned over; 0 leaves it face up. */
  glance: [0, 8, 5, 3, 2, 1],
  tiles: span(1, 12),
  pairs: span(2, 10),
  range: RANGES,
  likeness: LIKENESSES,
  arrangement: ARRANGEMENTS,
  rotation: ROTATIONS,
  colored: [true, false],
  clutter: OFF_ON,
} as const;

export type MatchingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<MatchingDials>(
  {
    items: 6,
    mode: 'cards',
    card: 'same',
    glance: 0,
    tiles: 2,
    pairs: 4,
    range: 3,
    likeness: 'unlike',
    arrangement: 'grid',
    rotation: 'none',
    colored: true,
    clutter: false,
  },
  { tiles: 4, range: 6 },
  { rotation: 'any', arrangement: 'scattered' },
  { likeness: 'half', tiles: 6 },
  { card: 'uncolored', likeness: 'close' },
  { card: 'covered', range: 9, items: 12 },
  { card: 'numerals', tiles: 8 },
  { card: 'uncolored', glance: 3 },
  { mode: 'pairs', card: 'same', items: 8 },
  { pairs: 10, card: 'uncolored', items: 10 },
);
