import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['sum', 'difference', 'make-ten', 'product'],
  range: RANGES,
  numerals: OFF_ON,
  keys: ['three', 'keypad'],
  /** More than one tile makes a running total. */
  tiles: [1, 2, 3, 4, 5],
  seconds: [12, 8, 5, 3, 2],
} as const;

export type MathDials = DialsOf<typeof DIALS>;
export type Task = MathDials['task'];

export const LEVELS = ladder<MathDials>(
  { items: 6, task: 'sum', range: 3, numerals: false, keys: 'three', tiles: 1, seconds: 5 },
  { range: 5, items: 10 },
  { numerals: true, keys: 'keypad' },
  { task: 'difference', range: 9 },
  { task: 'sum', items: 12 },
  { task: 'make-ten' },
  { task: 'product' },
  { task: 'sum', tiles: 2 },
  { tiles: 4, items: 6 },
  { task: 'product' },
);
