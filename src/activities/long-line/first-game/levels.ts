import { ladder, OFF_ON, RUN_LENGTHS } from '../../boards/dials';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  task: ['line', 'foot', 'round', 'score'],
  /** The tiles that a line still needs. */
  moves: [1, 2, 3, 4],
  range: [4, 5, 6, 7, 8, 9],
  /** The tiles in the hand, or the totals to choose among. */
  choices: [2, 3, 4],
  /** Each number has its own color. Otherwise all the pips of a board have one. */
  colored: OFF_ON,
  /** The tiles in each hand that is scored. */
  left: [1, 2],
} as const;

export type GameDials = DialsOf<typeof DIALS>;

export const LEVELS = ladder<GameDials>(
  { items: 6, task: 'line', moves: 1, range: 4, choices: 3, colored: true, left: 1 },
  { range: 5, colored: false },
  { moves: 2 },
  { moves: 3, range: 6 },
  { task: 'foot' },
  { task: 'round', choices: 4 },
  { task: 'score', choices: 3 },
  { left: 2 },
);
