import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { CHOICES } from '../../errands/quiz/quiz';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['more', 'either', 'or-same', 'one', 'two', 'order'],
  range: RANGES,
  apart: ['far', 'near', 'close'],
  /** Pips differ in size and spread, which say nothing of their number. */
  tricky: OFF_ON,
  choices: CHOICES,
} as const;

export type ComparingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<ComparingDials>(
  { items: 6, task: 'more', range: 6, apart: 'far', tricky: false, choices: 2 },
  { task: 'either', range: 9 },
  { apart: 'near', choices: 3 },
  { task: 'or-same', apart: 'close' },
  { tricky: true },
  { task: 'one', tricky: false },
  { task: 'two', choices: 4 },
  { task: 'order' },
  { tricky: true, choices: 5 },
);
