import { span } from '../boards/counts';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  mode: ['match', 'pile'],
  free: OFF_ON,
  ends: [1, 2],
  tiles: span(1, 12),
  range: RANGES,
  likeness: ['mixed', 'close'],
  turning: OFF_ON,
  colored: [true, false],
  numerals: OFF_ON,
  clutter: OFF_ON,
} as const;

export type LineDials = DialsOf<typeof DIALS>;

export const modeOf = ({ mode, free }: LineDials): LineDials['mode'] | 'free' => (free ? 'free' : mode);

/** A pile of two has one move to get wrong, which comes back by itself. Without Undo, the smallest screens have room for it. */
export const hasUndo = (dials: LineDials): boolean => modeOf(dials) === 'pile' && dials.tiles > 2;

export const LEVELS = ladder<LineDials>(
  {
    items: 6,
    mode: 'match',
    free: false,
    ends: 1,
    tiles: 2,
    range: 3,
    likeness: 'mixed',
    turning: false,
    colored: true,
    numerals: false,
    clutter: false,
  },
  { tiles: 3, range: 6 },
  { tiles: 4, range: 9, items: 8 },
  { ends: 2 },
  { turning: true },
  { colored: false, likeness: 'close' },
  { mode: 'pile', turning: false, items: 3 },
  { tiles: 7, colored: true },
  { tiles: 9, ends: 1, items: 2 },
  { tiles: 12, colored: false },
);
