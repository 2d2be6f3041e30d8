import { ladder, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { CHOICES } from '../../errands/quiz/quiz';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['touch', 'how-many', 'give', 'count', 'zero', 'count-on', 'count-back'],
  range: RANGES,
  choices: CHOICES,
} as const;

export type CountingOutDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<CountingOutDials>(
  { items: 6, task: 'touch', range: 3, choices: 3 },
  { range: 5 },
  { task: 'how-many' },
  { task: 'give', range: 3 },
  { range: 5 },
  { task: 'count', range: 9 },
  { task: 'give' },
  { task: 'zero', choices: 4 },
  { task: 'count-on', choices: 3 },
  { task: 'count-back' },
);
