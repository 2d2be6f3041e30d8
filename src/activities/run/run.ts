import { isAnswer, type Hand, type InputMethod, type Item, type ItemResponse } from '../../storage/item';
import type { Phrase } from '../../words/phrase';
import { findActivity } from '../catalog';
import type { Action, Activity, BoardLimits, ChooseTurn, Dials, Reply, Turn } from '../contract';
import type { ActivityId } from '../ids';
import type { Kit, Trial } from '../realTiles';

/** A level, from 1, and any dials set apart from it. */
export interface Grade {
  readonly level: number;
  readonly changes?: Partial<Dials>;
}

/** One of several people at a screen. `number` is fixed, even when another seat is empty. */
export interface RunSeat extends Grade {
  readonly number: number;
  readonly name: string;
  readonly hen?: number;
}

/** The seat of someone who plays alone. */
export const ALONE = 0;

/** The settings that change what an item means. They follow whoever has the turn. */
export interface Aids {
  readonly errorless?: boolean;
  readonly numerals?: boolean;
  readonly spokenLabels?: boolean;
}

export interface RunPlan extends Grade {
  readonly activity: ActivityId;
  readonly runId: string;
  readonly seed: number;
  /** In place of the `items` dial; null for a run that a timer or a winner ends. A board once dealt is played out. */
  readonly items?: number | null;
  readonly automatic?: boolean;
  /** Finding a level: each board gives one answer, which sets the level of the next. */
  readonly finding?: boolean;
  readonly aids?: Aids;
  /** Starts with one worked example, which is not recorded. */
  readonly example?: boolean;
  readonly seats?: readonly RunSeat[];
  /** What was played before a break or a reload, so that scores and turns carry on. */
  readonly earlier?: readonly Item[];
}

/** When something happened. `ms` leaves out pauses and time in the background; `time` is for the record. */
export interface Moment {
  readonly ms: number;
  readonly time: string;
  readonly input: InputMethod;
}

export const THERAPIST_CUES = ['verbal', 'visual', 'physical'] as const;
export type TherapistCue = (typeof THERAPIST_CUES)[number];

export type Score = 'right' | 'cued' | 'missed';

export type RunEvent =
  | Action
  /** `next` follows a finished board. `time-up` lets a find-all board or a call with real tiles finish. */
  | { readonly kind: 'hint' | 'next' | 'skip' | 'time-up' | 'stop' }
  /** Play has stopped for a pause, a dialog or another app. */
  | { readonly kind: 'break' }
  | { readonly kind: 'automatic'; readonly on: boolean }
  | { readonly kind: 'fit'; readonly limits: BoardLimits; readonly aids?: Aids }
  /** Among several people, these two do nothing without a seat. */
  | { readonly kind: 'cue'; readonly cue: TherapistCue; readonly seat?: number }
  | { readonly kind: 'dont-count'; readonly seat?: number }
  /** Among several people, these change everyone's level unless they name a seat. */
  | { readonly kind: 'easier' | 'harder'; readonly seat?: number }
  | { readonly kind: 'grade'; readonly grade: Grade; readonly seat?: number }
  /** With real tiles: the set-up card is done with. */
  | { readonly kind: 'ready' }
  /** A trial's clock starts or stops; the trial is saved. In a group, these and the next three name a seat. */
  | { readonly kind: 'time-trial' | 'save-trial'; readonly seat?: number }
  | { readonly kind: 'score'; readonly score: Score; readonly seat?: number }
  | { readonly kind: 'count'; readonly what: 'value' | 'drops'; readonly by: 1 | -1; readonly seat?: number }
  | { readonly kind: 'hand'; readonly hand: Hand; readonly seat?: number }
  /** Only a group with real tiles has these. */
  | { readonly kind: 'take-back' | 'start-clocks' }
  | { readonly kind: 'together'; readonly on: boolean };

/** What has been logged for a seat's next item to end. */
export interface Logged {
  readonly cues: Item['cues'];
  readonly counted: boolean;
}

/** What a run keeps in either medium. */
export interface RunLog {
  readonly plan: RunPlan;
  /** The grade of the next board. */
  readonly grade: Grade;
  readonly length: number | null;
  /** In the order in which they ended or were left unfinished. */
  readonly items: readonly Item[];
  /** By seat. */
  readonly logged: Readonly<Record<number, Logged>>;
  readonly finished: boolean;
}

/** The item in hand. */
export interface OpenItem {
  /** When it could first be answered. */
  readonly since?: number;
  readonly responses: readonly ItemResponse[];
  /** The rung of the cue ladder: 1 a tip, 2 half the wrong choices dimmed, 3 the answer shown. Each is one cue. */
  readonly rung: number;
  /** The choice that was just missed. */
  readonly missed?: string;
  /** The question that was last answered, for the record of an item that is left during a wait. */
  readonly question?: ChooseTurn;
}

export const FRESH_ITEM: OpenItem = { responses: [], rung: 0 };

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

/** A board from any activity, for a run whose boards are chosen one by one. */
export interface Task extends Grade {
  readonly activity: ActivityId;
  /** It is a worked example. */
  readonly example?: boolean;
}

/** One go at an activity on the screen. */
export interface Run extends RunLog {
  readonly medium: 'screen';
  readonly limits: BoardLimits;
  readonly aids: Aids;
  /** Empty for one person alone. */
  readonly seats: readonly RunSeat[];
  readonly automatic: boolean;
  readonly board: Board;
  /** What the next board is, in place of one more of the same. */
  readonly upNext?: Task;
  readonly open: OpenItem;
  /** Independent answers in a row, and whether this board had a miss: for automatic levels. */
  readonly streak: number;
  readonly stumbled: boolean;
  /** Goes up with each action and hint. A sound or feedback with a new `beat` is to be heard again. */
  readonly beat: number;
  readonly feedback?: { readonly phrase: Phrase; readonly tone: 'right' | 'teach'; readonly beat: number };
  readonly sound?: { readonly effect: NonNullable<Reply<unknown>['effect']>; readonly beat: number };
}

/** What has been counted and timed of a trial with real tiles. */
export interface Attempt {
  readonly value: number;
  readonly drops: number;
  readonly startedAt?: number;
  readonly stoppedAt?: number;
}

/** What one client has in hand with real tiles. */
export interface Place {
  /** The items scored of the present call. */
  readonly scored: number;
  /** When the item in hand was called. */
  readonly since: number;
  readonly attempt?: Attempt;
  readonly hand?: Hand;
}

/** One go at an activity with the boxed set. The tablet calls, and the therapist says how it went. */
export interface TileRun extends RunLog, Place {
  readonly medium: 'tiles';
  readonly dials: Dials;
  /** A run has either a kit or a trial. */
  readonly kit?: Kit;
  readonly trial?: Trial;
  /** False while the set-up card shows. */
  readonly ready: boolean;
  /** The calls made in the run, and those made with this kit. */
  readonly board: number;
  readonly callAt: number;
  /** In a group, each seat has a place of its own. `seat` is set while the rules for one client act on one of them. */
  readonly places?: Readonly<Record<number, Place>>;
  readonly seat?: number;
  /** Each call is for the whole group, and not for one client after another. */
  readonly together?: boolean;
  /** The group's score that can be taken back, and how things stood before it. */
  readonly lastScore?: {
    readonly seat: number;
    readonly id: string;
    readonly before: Pick<TileRun, 'board' | 'callAt' | 'kit' | 'places'>;
  };
}

/** Errorless answers would say nothing of a level, so Finding a level does without. */
export function aidsFor({ finding }: RunPlan, aids: Aids = {}): Aids {
  return finding ? { ...aids, errorless: false } : aids;
}

export function activityOf({ plan }: Pick<RunLog, 'plan'>): Activity {
  return findActivity(plan.activity) as Activity;
}

/** The step and the screen ask for one board's turn a dozen times at each move. */
const turns = new WeakMap<Run['board'], Turn>();

export function turnOf(run: Run): Turn {
  const turn = turns.get(run.board) ?? activityOf(run).turn(run.board.state);
  turns.set(run.board, turn);
  return turn;
}

/** Whose turn it is. Among several people it is nobody's while a question is open to them all. */
export function seatOnTurn(run: Run): number | undefined {
  return run.seats.length > 0 ? run.seats[turnOf(run).seat ?? -1]?.number : ALONE;
}

/** While a level is being found, a board is left after its first item that counts. A search is played to its end. */
export function hasGivenItsAnswer(run: Run): boolean {
  if (!run.plan.finding || activityOf(run).unfound) return false;
  const ended = run.items.filter(({ result }) => result !== 'unfinished');
  const last = ended.at(-1);
  return last?.board === run.board.number && (isAnswer(last) || ended.length === run.length);
}

/** Whether the board waits only for `next`. A worked example is over once it has been praised. */
export function isBoardOver(run: Run): boolean {
  return turnOf(run).kind === 'done' || (run.board.example && run.feedback?.tone === 'right') || hasGivenItsAnswer(run);
}
