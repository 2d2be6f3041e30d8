import { span } from '../../boards/counts';
import { ladder, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  /** How many tiles the first sequence has. */
  length: span(1, 8),
  adapts: [true, false],
  order: ['forward', 'backward'],
  /** The doubles from 1-1 up. Nine or more would be scanned in groups, which is slower. */
  tiles: span(2, 8),
  /** Milliseconds for which each tile is shown. */
  glance: [8000, 5000, 3000, 2000, 1500, 1000],
  colored: [true, false],
} as const;

export type SpanDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<SpanDials>(
  { items: 8, length: 1, adapts: true, order: 'forward', tiles: 3, glance: 3000, colored: true },
  { length: 2, tiles: 4 },
  { length: 3, tiles: 5 },
  { colored: false, glance: 2000 },
  { length: 4, tiles: 6 },
  { length: 5, tiles: 8 },
  { order: 'backward', length: 4 },
  { length: 5, glance: 1500 },
  { glance: 1000 },
  { length: 6 },
);
