import { ladder, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { CHOICES } from '../../errands/quiz/quiz';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['twin', 'same', 'groups', 'total'],
  range: RANGES,
  choices: CHOICES,
  /** How long the tile is seen, in milliseconds. At 0 it stays. */
  glance: [0, 3000, 2000, 1500, 1000],
} as const;

export type SeeingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<SeeingDials>(
  { items: 6, task: 'twin', range: 3, choices: 2, glance: 0 },
  { task: 'same', choices: 3 },
  { range: 4 },
  { range: 5 },
  { glance: 3000 },
  { glance: 1500 },
  { task: 'groups', range: 9 },
  { task: 'total' },
);
