import { ladder, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';
import { CHOICES } from '../../errands/quiz/quiz';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['match', 'sort', 'hear', 'name', 'both', 'but'],
  colors: [2, 5, 7, 9],
  choices: CHOICES,
} as const;

export type ColorNameDials = DialsOf<typeof DIALS>;
export type Task = ColorNameDials['task'];

export const LEVELS = ladder<ColorNameDials>(
  { items: 6, task: 'match', colors: 7, choices: 3 },
  { task: 'sort', choices: 2 },
  { task: 'hear', colors: 2 },
  { colors: 5, choices: 4 },
  { colors: 9, choices: 6 },
  { task: 'name', choices: 3 },
  { task: 'both', choices: 6 },
  { task: 'but', choices: 4 },
);
