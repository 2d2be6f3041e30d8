import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  /** Milliseconds to look, for each tile that is shown. */
  glance: [12000, 8000, 5000, 3000, 2000, 1000, 500],
  /** Seconds from the end of the look until the choices appear. */
  wait: [1, 3, 5, 10, 15, 20, 30],
  busy: OFF_ON,
  tiles: [1, 2, 3],
  choices: [1, 2, 4, 6],
  range: RANGES,
  colored: [true, false],
} as const;

export type MemoryDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<MemoryDials>(
  { items: 8, glance: 5000, wait: 1, busy: false, tiles: 1, choices: 2, range: 3, colored: true },
  { wait: 3, range: 6 },
  { choices: 4, colored: false },
  { glance: 2000, wait: 5 },
  { glance: 1000, wait: 10 },
  { busy: true },
  { tiles: 2 },
  { wait: 15, range: 9, items: 6 },
  { tiles: 3 },
  { glance: 500, wait: 20 },
);
