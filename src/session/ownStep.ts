import { hasCues, NO_CUES, withCue, withCuesOf } from '../activities/run/log';
import type { Score, TherapistCue } from '../activities/run/run';
import { isOwn, OWN, outcomeOf, type Item, type Outcome } from '../storage/item';
import { ASSISTANCE, isOwnValue, type OwnMeasure } from '../storage/measures';
import { ownItem, type OwnScore } from '../storage/ownGoal';
import type { PlanStep } from '../storage/records/plan';
import type { SessionItem } from '../storage/records/session';
import {
  fileItems,
  runIdOf,
  seatNumbered,
  timeOf,
  type OpenSession,
  type OwnGoal,
  type Seat,
  type Tap,
} from './session';

// A step of the therapist's own goals has no state but its items, so a reload loses neither a cue nor a running clock.

const MEASURE_OF_TAP = { trial: 'accuracy', count: 'own-count', clock: 'own-time', assistance: 'own-assistance' };

export const measureOf = ({ measure }: Pick<OwnGoal, 'measure'>): OwnMeasure =>
  isOwnValue(measure) ? measure : 'accuracy';

export function goalsOfStep<Goal extends Pick<OwnGoal, 'activity'>>(
  { activity }: Pick<PlanStep, 'activity'>,
  goals: readonly Goal[] = [],
): Goal[] {
  return goals.filter((goal) => isOwn(goal) && (activity === OWN || goal.activity === activity));
}

/** The goals that a seat is tallied on now. There are none in any other kind of step. */
export function openGoals({ step }: OpenSession, { record, goals }: Seat): OwnGoal[] {
  const planned = step && record.steps[step.at];
  return planned ? goalsOfStep(planned, goals) : [];
}

const isInHand = ({ result, counted }: SessionItem): boolean => counted && result === 'unfinished';
const isRunningClock = (item: SessionItem): boolean =>
  isInHand(item) && item.measure === 'own-time' && item.durationMs === 0;

/** The item that holds the cues which were logged for the seat's next try. */
export function waitingCues({ step }: OpenSession, { items }: Seat): SessionItem | undefined {
  return items.findLast((item) => isOwn(item) && item.step === step?.at && isInHand(item) && !item.measure);
}

/** What a goal has come to in this session, over all its steps. */
export interface GoalTally {
  /** Its trials or values, oldest first. */
  readonly tries: readonly SessionItem[];
  readonly outcomes: Readonly<Record<Score, number>>;
  /** The count, the mean time or the most assistance. Trials have none. */
  readonly figure: number | undefined;
  /** Its `time` is when the clock was started. */
  readonly clock: SessionItem | undefined;
}

export function outcomesOf(items: readonly Item[]): Record<Score, number> {
  const having = (outcome: Outcome): number => items.filter((item) => outcomeOf(item) === outcome).length;
  return { right: having('independent'), cued: having('cued'), missed: having('missed') };
}

export function tallyOf({ items }: Seat, goal: OwnGoal): GoalTally {
  const measure = measureOf(goal);
  const own = items.filter((item) => item.activity === goal.activity && (item.measure ?? 'accuracy') === measure);
  const tries = own
    .filter((item) => outcomeOf(item) !== 'not counted')
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const values = tries.flatMap(({ value }) => value ?? []);
  const sum = values.reduce((total, value) => total + value, 0);
  const figure = { accuracy: undefined, 'own-count': sum, 'own-time': sum / values.length };
  return {
    tries,
    outcomes: outcomesOf(tries),
    figure: values.length === 0 ? undefined : measure === 'own-assistance' ? Math.max(...values) : figure[measure],
    clock: own.find(isRunningClock),
  };
}

/** A new item. A saved item cannot be removed, so it takes the place of one that was just taken back, if there is one. */
function newItem(session: OpenSession, seat: Seat, goal: Omit<OwnGoal, 'measure'>, score: OwnScore): SessionItem {
  const runId = runIdOf(session);
  const ofRun = seat.items.filter((item) => item.runId === runId);
  const { id = `${runId}-${seat.number}-${ofRun.length}`, index = ofRun.length } =
    ofRun.find(({ counted }) => !counted) ?? {};
  const item = ownItem(goal, score, { id, runId, index, time: timeOf(session) });
  return { ...item, step: session.step?.at, ...(session.seats.length > 1 && { seat: seat.number }) };
}

const takenBack = (item: SessionItem): SessionItem => ({ ...item, counted: false, cues: NO_CUES });

/** The item that held cues which have gone elsewhere. It was never a try, so nothing lists it. */
const emptied = (waiting: SessionItem): SessionItem => ({ ...takenBack(waiting), withdrawn: true });

/** A try, in the place of the cues that waited for it. */
function newTry(session: OpenSession, seat: Seat, goal: OwnGoal, score: OwnScore): SessionItem {
  const item = newItem(session, seat, goal, score);
  const waiting = waitingCues(session, seat);
  if (!waiting) return item;
  const { id, runId, index, cues } = waiting;
  return { ...item, id, runId, index, cues, markedCued: undefined };
}

/** Changes an item that is there already, and moves the waiting cues onto it. */
function carriedOn(session: OpenSession, seat: Seat, item: SessionItem): SessionItem[] {
  const waiting = waitingCues(session, seat);
  return waiting ? [withCuesOf(item, waiting), emptied(waiting)] : [item];
}

function undone(session: OpenSession, seat: Seat, { tries, clock }: GoalTally): SessionItem[] {
  const last = tries.at(-1);
  if (clock) return [takenBack(clock)];
  if (last?.measure === 'own-count' && (last.value ?? 0) > 1) return [{ ...last, value: (last.value ?? 0) - 1 }];
  if (!last) return [];
  if (!hasCues(last) || last.step !== session.step?.at) return [takenBack(last)];
  // The cues were given all the same, so they wait for the score that takes this one's place.
  const { measure: _measure, value: _value, markedCued: _marked, ...cued } = last;
  return carriedOn(session, seat, { ...cued, result: 'unfinished', durationMs: 0 });
}

function tapped(session: OpenSession, seat: Seat, goal: OwnGoal, tap: Tap): SessionItem[] {
  const tally = tallyOf(seat, goal);
  const { tries, clock } = tally;
  switch (tap.kind) {
    case 'undo':
      return undone(session, seat, tally);
    case 'trial':
      return [newTry(session, seat, goal, tap.score)];
    case 'assistance':
      return tap.level in ASSISTANCE
        ? [newTry(session, seat, goal, { measure: 'own-assistance', value: tap.level })]
        : [];
    case 'count': {
      if (tap.by === 0 && tries.length > 0) return [];
      // Each visit counts on an item of its own, so that the counts of two tabs add up.
      const own = tries.findLast(({ runId }) => runId === runIdOf(session));
      return own
        ? carriedOn(session, seat, { ...own, value: (own.value ?? 0) + tap.by })
        : [newTry(session, seat, goal, { measure: 'own-count', value: tap.by })];
    }
    case 'clock': {
      if (!clock) {
        const started = newTry(session, seat, goal, { measure: 'own-time', value: 0 });
        return [{ ...started, result: 'unfinished', value: undefined }];
      }
      const durationMs = msOnClock(clock, session.now);
      const value = Math.round(durationMs / 100) / 10;
      return carriedOn(session, seat, { ...clock, result: 'measured', value, durationMs });
    }
  }
}

/** It times the client and not the screen, so it runs on behind a dialog or another app. */
export const msOnClock = ({ time }: SessionItem, now: number): number =>
  Math.max(1, Math.round(now - Date.parse(time)));

/** Each change bears its time, by which two tabs know the later copy of an item. */
function fileNow(session: OpenSession, seat: Seat, items: readonly SessionItem[]): OpenSession {
  const time = timeOf(session);
  return fileItems(
    session,
    seat.number,
    items.map((item) => ({ ...item, time })),
  );
}

export function tapGoal(session: OpenSession, number: number, activity: string, tap: Tap): OpenSession {
  const seat = seatNumbered(session, number);
  const goal = seat && openGoals(session, seat).find((open) => open.activity === activity);
  if (!goal || (tap.kind !== 'undo' && MEASURE_OF_TAP[tap.kind] !== measureOf(goal))) return session;
  return fileNow(session, seat, tapped(session, seat, goal, tap));
}

/** Until a try takes the cue, it is for the client's only goal, or else for none of them in particular. */
export function cueNextTry(session: OpenSession, seat: Seat, cue: TherapistCue): OpenSession {
  const [only, another] = openGoals(session, seat);
  if (!only) return session;
  const goal = another ? { activity: OWN } : only;
  const waiting = waitingCues(session, seat) ?? { ...newItem(session, seat, goal, 'right'), result: 'unfinished' };
  return fileNow(session, seat, [withCue(waiting, cue)]);
}

export function dropWaitingCues(session: OpenSession, seat: Seat): OpenSession {
  const waiting = waitingCues(session, seat);
  return waiting ? fileNow(session, seat, [emptied(waiting)]) : session;
}

/** A clock that nobody stopped has timed nothing, so its try stays unfinished. */
export function abandonClocks(session: OpenSession): OpenSession {
  return session.seats.reduce((last, seat) => {
    const clocks = seat.items.filter(isRunningClock);
    return fileNow(
      last,
      seat,
      clocks.map((clock) => ({ ...clock, durationMs: msOnClock(clock, session.now) })),
    );
  }, session);
}
