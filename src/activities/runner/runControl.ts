import type { InputMethod } from '../../storage/item';
import type { Activity, BoardLimits } from '../contract';
import type { Run, RunEvent } from '../run/run';

/** All that the runner's screen is given. It shows the run and sends events, and decides nothing. */
export interface RunControl {
  readonly activity: Activity;
  /** Missing until the felt has been measured. */
  readonly run: Run | undefined;
  send(event: RunEvent, method?: InputMethod): void;
  /** Tells what the felt and the settings allow a board. */
  fit(limits: BoardLimits): void;
  pause(): void;
  /** A dialog is open, and the board is covered. */
  readonly covered: boolean;
  /** Covered, or in the background: no time passes. */
  readonly held: boolean;
  /** How much of a playtime has been played, from 0 to 1. Its run has no length of its own. */
  readonly share?: number;
  playedMs(): number;
}
