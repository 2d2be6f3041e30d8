import { ladder, OFF_ON, RUN_LENGTHS } from '../boards/dials';
import type { DialsOf } from '../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  /** `hop` cannot go wrong. In `stop` the player says when the hops are done, and in `land` where they will end. */
  task: ['hop', 'stop', 'land'],
  squares: [10, 20],
  /** The most pips on a tile. */
  most: [2, 3, 4, 5, 6, 9],
  bothHalves: OFF_ON,
  /** The numbers ahead are hidden while the player works out where she will land. */
  covered: OFF_ON,
  choices: [2, 3],
} as const;

export type RaceDials = DialsOf<typeof DIALS>;

/** A race is always run to its end, so a run of one item is one race. */
export const LEVELS = ladder<RaceDials>(
  { items: 1, task: 'hop', squares: 10, most: 2, bothHalves: false, covered: false, choices: 3 },
  { most: 3 },
  { task: 'stop', most: 5 },
  { task: 'land', most: 2 },
  { most: 3 },
  { most: 5 },
  { squares: 20 },
  { most: 6, bothHalves: true },
  { covered: true },
  { most: 9 },
);
