import { span } from '../boards/counts';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['same', 'mirrored', 'upsideDown', 'turned', 'memory'],
  tiles: span(2, 9),
  guide: ['outlines', 'grid', 'none'],
  turning: OFF_ON,
  // There is always one, or the last tile would be the only one left.
  spare: span(1, 3),
  range: RANGES,
  colored: [true, false],
} as const;

export type DesignDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<DesignDials>(
  { items: 6, task: 'same', tiles: 2, guide: 'outlines', turning: false, spare: 1, range: 3, colored: true },
  { tiles: 3, range: 6, items: 12 },
  { guide: 'grid' },
  { tiles: 4, turning: true },
  { tiles: 6, guide: 'none', items: 10 },
  { task: 'mirrored', tiles: 5, items: 12 },
  { task: 'turned' },
  { tiles: 9, items: 15 },
  { task: 'memory', tiles: 4, items: 12 },
  { tiles: 6, spare: 2, items: 10 },
);

/** With no grid to go by, one tile is laid to start from. */
export const givenCount = ({ guide }: DesignDials): number => (guide === 'none' ? 1 : 0);

export const trayCount = (dials: DesignDials): number => dials.tiles - givenCount(dials) + dials.spare;
