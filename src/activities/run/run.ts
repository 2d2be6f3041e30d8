import type { InputMethod, Item, ItemResponse } from '../../storage/item';
import type { Phrase } from '../../words/phrase';
import type { Action, Activity, Dials, BoardLimits, Reply } from '../contract';

/** A level, from 1, and any dials set apart from it. */
export interface Grade {
  readonly level: number;
  readonly changes?: Partial<Dials>;
}

export interface RunPlan extends Grade {
  readonly activity: Activity;
  readonly runId: string;
  readonly seed: number;
  /** In place of the `items` dial; `Infinity` for a run that a timer stops. A board once dealt is played out. */
  readonly items?: number;
  readonly automatic?: boolean;
  readonly errorless?: boolean;
  /** Starts with one worked example, which is not recorded. */
  readonly example?: boolean;
  readonly seats?: readonly (Grade & { readonly name: string; readonly hen?: number })[];
  /** Whether tiles show numerals, and whether each is named aloud. */
  readonly aids?: { readonly numerals: boolean; readonly spokenLabels: boolean };
}

/** When something happened. `ms` leaves out pauses and time in the background; `time` is for the record. */
export interface Moment {
  readonly ms: number;
  readonly time: string;
  readonly input: InputMethod;
}

export type TherapistCue = 'verbal' | 'visual' | 'physical';

export type RunEvent =
  | Action
  /** `next` follows a finished board. `time-up` stops all but a find-all board, which it lets finish. */
  | { readonly kind: 'hint' | 'next' | 'skip' | 'easier' | 'harder' | 'time-up' | 'stop' }
  | { readonly kind: 'dont-count' }
  | { readonly kind: 'automatic'; readonly on: boolean }
  | { readonly kind: 'cue'; readonly cue: TherapistCue }
  | { readonly kind: 'grade'; readonly grade: Grade }
  | { readonly kind: 'resize'; readonly limits: BoardLimits };

/** The item in hand. */
export interface OpenItem {
  /** When it could first be answered. */
  readonly since?: number;
  readonly responses: readonly ItemResponse[];
  /** The rung of the cue ladder: 1 a tip, 2 half the wrong choices dimmed, 3 the answer shown. */
  readonly rung: number;
  readonly cues: Item['cues'];
  readonly counted: boolean;
  /** The choice that was just missed. */
  readonly missed?: string;
}

export interface Board {
  /** Its place in the run, from 0. */
  readonly number: number;
  readonly grade: Grade;
  /** As played, which is easier than the grade's when `fitted`. */
  readonly dials: Dials;
  readonly fitted: boolean;
  readonly example: boolean;
  readonly dealtAt: number;
  readonly state: unknown;
}

export interface Run {
  readonly plan: RunPlan;
  readonly limits: BoardLimits;
  /** The grade of the next board. */
  readonly grade: Grade;
  readonly length: number;
  readonly automatic: boolean;
  readonly board: Board;
  readonly open: OpenItem;
  /** A corrected item is replaced by a new object with the same id. */
  readonly items: readonly Item[];
  /** Independent answers in a row, and whether this board had a miss: for automatic levels. */
  readonly streak: number;
  readonly stumbled: boolean;
  /** Each is a new object whenever it should be heard again. */
  readonly feedback?: { readonly phrase: Phrase; readonly tone: 'right' | 'teach' };
  readonly sound?: { readonly effect: NonNullable<Reply<unknown>['effect']> };
  readonly finished: boolean;
}

export const FRESH_ITEM: OpenItem = {
  responses: [],
  rung: 0,
  cues: { app: 0, verbal: 0, visual: 0, physical: 0 },
  counted: true,
};
