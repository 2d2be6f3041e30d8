import type { BoardLimits } from '../activities/contract';
import { canLeaveOut, isLeftOut } from '../activities/run/advance';
import { filedLevel, fitGrade } from '../activities/run/grade';
import {
  activityOf,
  seatOnTurn,
  THERAPIST_CUES,
  type Grade,
  type Run,
  type TherapistCue,
  type TileRun,
} from '../activities/run/run';
import { seatWithScreen } from '../game/match/match';
import { earlierItemMeant, gradeOfSeat } from './activityStep';
import { isTallying } from './advance';
import type { OpenSession } from './session';
import { turnMeant } from './turns';

/** What the strip needs of a run. It holds no board, so that it can come from another screen. */
export interface StripTask {
  readonly activity: string;
  readonly grade: Grade;
  /** Missing with real tiles. */
  readonly limits?: BoardLimits;
  /** Its dials are not those of its level. */
  readonly changed: boolean;
  readonly finding: boolean;
  readonly going: boolean;
  /** False while a set-up card shows. */
  readonly ready: boolean;
}

/** What the therapist's strip shows. Its buttons send `seat` back, so they act on whoever was named. */
export interface StripView {
  /** Missing while a question is open to the whole group: the strip then asks who is meant. */
  readonly seat?: number;
  /** The step's cues so far, for that seat or else for everyone. */
  readonly cues: Readonly<Record<TherapistCue, number>>;
  /** Whether the item that "don't count" means is left out already. */
  readonly leftOut: boolean;
  /** The seats that have an item for "don't count" to mean. */
  readonly withItem: number[];
  /** The game has no run, and so no levels and no Skip. */
  readonly isGame: boolean;
  readonly hasSkip: boolean;
  readonly task?: StripTask;
}

function taskOf(run: Run | TileRun, seat: number | undefined): StripTask {
  const [activity, grade] = [activityOf(run), gradeOfSeat(run, seat)];
  const played = run.medium === 'screen' ? fitGrade(activity, grade, run.limits).dials : run.dials;
  return {
    activity: activity.id,
    grade,
    limits: run.medium === 'screen' ? run.limits : undefined,
    changed: filedLevel(activity, grade, played) === null,
    finding: run.plan.finding === true,
    going: !run.finished,
    ready: run.medium === 'screen' || run.ready,
  };
}

function namedSeat({ seats, step }: OpenSession): number | undefined {
  if (seats.length === 1) return seats[0].number;
  if (step?.match) return seatWithScreen(step.match);
  return step?.run?.medium === 'screen' && !step.run.finished ? seatOnTurn(step.run) : undefined;
}

function isMeantLeftOut(session: OpenSession, seat: number): boolean {
  const run = session.step?.run;
  const item = run ? earlierItemMeant(session, seat) : turnMeant(session, seat);
  return item ? !item.counted : run !== undefined && isLeftOut(run, seat);
}

export function stripOf(session: OpenSession): StripView {
  const { step, seats } = session;
  const seat = namedSeat(session);
  const items = seats
    .filter(({ number }) => (seat ?? number) === number)
    .flatMap((named) => named.items.filter((item) => item.step === step?.at));
  const cues = THERAPIST_CUES.map((cue) => [cue, items.reduce((sum, item) => sum + item.cues[cue], 0)]);
  const run = step?.run;
  const leftOut = seat !== undefined && isMeantLeftOut(session, seat);
  const withItem = seats
    .map(({ number }) => number)
    .filter(() => !isTallying(session))
    .filter((number) => !run || canLeaveOut(run, number) || earlierItemMeant(session, number));
  const isGame = step?.match !== undefined;
  // A group's calls have Next, and each of its trials is one client's.
  const hasSkip = !isGame && !isTallying(session) && !(run?.medium === 'tiles' && run.plan.seats);
  return { seat, cues: Object.fromEntries(cues), leftOut, withItem, isGame, hasSkip, task: run && taskOf(run, seat) };
}
