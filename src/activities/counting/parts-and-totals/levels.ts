import { ladder, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { CHOICES } from '../../errands/quiz/quiz';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['total', 'missing', 'makes', 'doubles', 'hand'],
  /** The highest total or, for doubles, the highest half. A task goes only as high as its tiles allow. */
  range: [5, 7, 10, 18, 30],
  choices: CHOICES,
} as const;

export type PartsDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<PartsDials>(
  { items: 6, task: 'total', range: 5, choices: 3 },
  { task: 'missing' },
  { task: 'makes', choices: 6 },
  { range: 7 },
  { range: 10 },
  { task: 'doubles', choices: 4 },
  { task: 'total', range: 18 },
  { task: 'hand' },
  { range: 30 },
);
