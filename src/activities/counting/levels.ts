import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['touch', 'touch-numeral', 'numeral', 'more', 'glance', 'add', 'missing', 'hand'],
  range: RANGES,
  choices: [1, 2, 3, 4, 5, 6],
  likeness: ['mixed', 'close'],
  colored: [true, false],
  clutter: OFF_ON,
  glance: [3000, 2000, 1000, 500],
  hand: [2, 3, 4, 5, 6, 7],
} as const;

export type CountingDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<CountingDials>(
  {
    items: 5,
    task: 'touch',
    range: 3,
    choices: 3,
    likeness: 'mixed',
    colored: true,
    clutter: false,
    glance: 1000,
    hand: 3,
  },
  { task: 'touch-numeral', range: 5 },
  { task: 'numeral', colored: false, items: 8 },
  { range: 9, likeness: 'close' },
  { task: 'more' },
  { task: 'glance', choices: 4 },
  { task: 'add', range: 6 },
  { task: 'missing', range: 9 },
  { task: 'hand', range: 6, items: 5 },
  { hand: 5, range: 9 },
);
