import { canLeaveOut, isLeftOut } from '../activities/run/advance';
import { seatOnTurn, THERAPIST_CUES, type Run, type TherapistCue, type TileRun } from '../activities/run/run';
import { seatWithScreen } from '../game/match/match';
import { earlierItemMeant } from './activityStep';
import { isTallying } from './advance';
import type { OpenSession } from './session';
import { turnMeant } from './turns';

/** What the therapist's strip shows. Its buttons send `seat` back, so they act on whoever was named. */
export interface StripView {
  /** Missing while a question is open to the whole group: the strip then asks who is meant. */
  readonly seat: number | undefined;
  /** The step's cues so far, for that seat or else for everyone. */
  readonly cues: Readonly<Record<TherapistCue, number>>;
  /** Whether the item that "don't count" means is left out already. */
  readonly leftOut: boolean;
  /** The seats that have an item for "don't count" to mean. */
  readonly withItem: readonly number[];
  /** The game has no run, and so no levels and no Skip. */
  readonly run: Run | TileRun | undefined;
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
  return { seat, cues: Object.fromEntries(cues), leftOut, withItem, run };
}
