import { span } from '../boards/counts';
import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import { LIKENESSES } from '../boards/lookalikes';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['copy', 'next', 'gaps', 'build', 'memory'],
  pattern: ['none', 'doubles', 'colors', 'steps', 'down', 'counting', 'totals', 'twos', 'mixed'],
  length: span(1, 8),
  spare: span(0, 5),
  range: RANGES,
  likeness: LIKENESSES,
  turning: OFF_ON,
  colored: [true, false],
  numerals: OFF_ON,
  clutter: OFF_ON,
} as const;

export type SequenceDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<SequenceDials>(
  {
    items: 6,
    task: 'copy',
    pattern: 'none',
    length: 2,
    spare: 1,
    range: 3,
    likeness: 'mixed',
    turning: false,
    colored: true,
    numerals: false,
    clutter: false,
  },
  { length: 4, range: 6, items: 8 },
  { task: 'next', pattern: 'doubles', items: 5 },
  { pattern: 'colors', length: 5 },
  { task: 'gaps', pattern: 'steps', items: 8 },
  { task: 'build', spare: 0 },
  { pattern: 'counting', range: 9 },
  { pattern: 'mixed', turning: true, items: 12 },
  { task: 'gaps', spare: 4, items: 10 },
  { task: 'memory', pattern: 'none' },
);
