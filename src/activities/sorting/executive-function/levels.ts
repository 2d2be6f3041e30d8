import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['stop', 'turns', 'secret', 'plan'],
  range: RANGES,
  colored: [true, false],
  seconds: [10, 8, 5, 4, 3, 2, 1.5, 1],
  rules: ['halves', 'amounts'],
  inTwos: OFF_ON,
  sign: [true, false],
  choices: [2, 3, 4],
  pile: [2, 4, 6, 8, 10, 12],
} as const;

export type ExecutiveDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<ExecutiveDials>(
  {
    items: 20,
    task: 'stop',
    range: 3,
    colored: true,
    seconds: 5,
    rules: 'halves',
    inTwos: false,
    sign: true,
    choices: 3,
    pile: 8,
  },
  { range: 6, seconds: 3, items: 30 },
  { colored: false, seconds: 2, items: 40 },
  { task: 'turns', colored: true, items: 24 },
  { sign: false, choices: 4 },
  { rules: 'amounts', inTwos: true },
  { task: 'secret', choices: 3, items: 30 },
  { choices: 4, range: 9 },
  { task: 'plan', items: 5 },
  { pile: 12, colored: false, items: 4 },
);
