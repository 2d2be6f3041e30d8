import { ladder, OFF_ON, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['match', 'hear', 'toPips', 'toNumeral'],
  range: [3, 5, 7, 9],
  choices: [1, 2, 3, 4],
  /** Zero is among the numbers. */
  zero: OFF_ON,
} as const;

export type NumeralDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<NumeralDials>(
  { items: 6, task: 'match', range: 3, choices: 3, zero: false },
  { task: 'hear' },
  { range: 5 },
  { range: 7 },
  { range: 9 },
  { task: 'toPips' },
  { task: 'toNumeral' },
  { zero: true, choices: 4 },
);
