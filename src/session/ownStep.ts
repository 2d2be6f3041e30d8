import { hasCues, NO_CUES, withCue, withCuesOf } from '../activities/run/log';
import { ASSISTANCE, type OwnMeasure } from '../storage/measures';
import { ownItem, ownMeasureOf, type OwnScore } from '../storage/ownGoal';
import type { SessionItem } from '../storage/records/session';
import { isRunningClock, msOnClock, openGoals, tallyOf, waitingCues, type GoalTally } from './ownTally';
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

const MEASURE_OF_TAP: Partial<Record<Tap['kind'], OwnMeasure>> = {
  trial: 'accuracy',
  count: 'own-count',
  clock: 'own-time',
  assistance: 'own-assistance',
};

/** A new item. A saved item cannot be removed, so it takes the place of one that was just taken back, if there is one. */
function newItem(session: OpenSession, seat: Seat, goal: OwnGoal, score: OwnScore): SessionItem {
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
  const waiting = waitingCues(session, seat, goal);
  if (!waiting) return item;
  const { id, runId, index, cues } = waiting;
  return { ...item, id, runId, index, cues, markedCued: undefined };
}

/** Changes an item that is there already, and moves its goal's waiting cues onto it. */
function carriedOn(session: OpenSession, seat: Seat, item: SessionItem): SessionItem[] {
  const waiting = waitingCues(session, seat, item);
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
  const waiting = waitingCues(session, seat, goal);
  switch (tap.kind) {
    case 'cue':
      return [withCue(waiting ?? { ...newItem(session, seat, goal, 'right'), result: 'unfinished' }, tap.cue)];
    case 'drop-cues':
      return waiting ? [emptied(waiting)] : [];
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
  const measure = MEASURE_OF_TAP[tap.kind];
  if (!goal || (measure && measure !== ownMeasureOf(goal))) return session;
  return fileNow(session, seat, tapped(session, seat, goal, tap));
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
