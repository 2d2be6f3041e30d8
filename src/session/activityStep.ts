import { findActivity } from '../activities/catalog';
import type { Activity, BoardLimits } from '../activities/contract';
import { advance, hasItemToLeaveOut, itemsIfStopped } from '../activities/run/advance';
import { startRun } from '../activities/run/deal';
import { findingLength } from '../activities/run/finding';
import { dialsOf, sameGrade } from '../activities/run/grade';
import { toggleCounted } from '../activities/run/log';
import { levelFound } from '../activities/run/progress';
import {
  activityOf,
  type Aids,
  type Grade,
  type Moment,
  type Run,
  type RunEvent,
  type RunPlan,
  type TileRun,
} from '../activities/run/run';
import { startTileRun } from '../activities/run/withTiles';
import { HENS } from '../game/match/hens';
import { handOf, isTileTrial, type Hand, type Item } from '../storage/item';
import type { SessionItem, SessionStep } from '../storage/records/session';
import { isOnPath, steered, taskOnPath } from './pathStep';
import {
  changeRecords,
  changeSeats,
  changeStep,
  fileItems,
  itemsOfStep,
  runIdOf,
  seatNumbered,
  seedOfStep,
  timeOf,
  type OpenSession,
  type OpenStep,
  type Seat,
} from './session';
import { gradeOf, lengthLeft, playedItems, storedGrade } from './steps';

function momentOf(session: OpenSession, step: OpenStep): Moment {
  return { ms: step.ms, time: timeOf(session), input: session.input };
}

function runPlanOf(session: OpenSession, at: number): RunPlan {
  const { seats, automatic, example } = session;
  const step = seats[0].record.steps[at] as SessionStep;
  const activity = findActivity(step.activity) as Activity;
  const gradeFor = (seat: Seat): Grade => gradeOf(activity, seat.record.steps[at] ?? step, seat);
  const earlier = playedItems(itemsOfStep(session, at)).sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const { level, changes } = gradeFor(seats[0]);
  // A look leaves no item behind, so under a fixed seed only the clock keeps a reload from showing it again.
  const remembers = activity.tests(dialsOf(activity, { level, changes })).includes('memory');
  const plan = {
    activity: activity.id,
    runId: runIdOf(session),
    seed: seedOfStep(session, at) + (remembers && session.step?.resumed ? session.now : 0),
    earlier,
    level,
    changes,
    automatic,
    example,
  };
  if (seats.length > 1) {
    const seated = seats.map((seat) => {
      const { number, name, hen } = seat;
      return { ...gradeFor(seat), number, name, hen: hen && HENS.indexOf(hen) };
    });
    const each = step.medium === 'tiles' && step.length.unit === 'items' ? step.length.amount : null;
    return { ...plan, seats: seated, items: each };
  }
  if (step.finding) return { ...plan, finding: true, items: findingLength(activity, earlier.length) };
  const { unit, amount } = lengthLeft(step, earlier);
  const items = { items: amount, minutes: null, rounds: undefined }[unit];
  // Boards that hold several items are sized by this dial, so that the run comes out even.
  const sized = items && activity.dials.items.includes(items) && { items };
  const lastOfGroup = seats[0].record.groupId !== undefined && activity.sharing?.alone;
  return { ...plan, items, changes: { ...changes, ...sized, ...lastOfGroup } };
}

function withRun(session: OpenSession, step: OpenStep, run: Run | TileRun): OpenSession {
  return { ...session, step: { ...step, run } };
}

/** A step that is taken up again goes on with the hand of its last trial. */
export function startWithTiles(session: OpenSession, step: OpenStep): OpenSession {
  const run = startTileRun(runPlanOf(session, step.at));
  const lastHand = ({ items }: Seat): Hand | undefined =>
    items
      .filter((item) => item.step === step.at)
      .map(handOf)
      .findLast(Boolean);
  if (!run.plan.seats) return withRun(session, step, { ...run, hand: lastHand(session.seats[0]) });
  const places = session.seats.map((seat) => [seat.number, { scored: 0, since: 0, hand: lastHand(seat) }]);
  return withRun(session, step, { ...run, places: Object.fromEntries(places) });
}

export function startOnScreen(session: OpenSession, step: OpenStep, limits: BoardLimits, aids: Aids): OpenSession {
  const plan = isOnPath(session)
    ? {
        ...taskOnPath(session, { limits, aids }),
        runId: runIdOf(session),
        seed: seedOfStep(session, step.at),
        items: null,
      }
    : runPlanOf(session, step.at);
  return withRun(session, step, startRun({ ...plan, aids }, limits, momentOf(session, step)));
}

export function gradeOfSeat(run: Run | TileRun, number: number | undefined): Grade {
  const own = run.medium === 'screen' ? run.seats.find((seat) => seat.number === number) : undefined;
  return own ? { level: own.level, changes: own.changes } : run.grade;
}

/** A step resumes at the level that the therapist changed to. */
function keepGrades(session: OpenSession, at: number, before: Run | TileRun, after: Run | TileRun): OpenSession {
  const activity = activityOf(after);
  return changeStep(session, at, (_, { number }) => {
    const grade = gradeOfSeat(after, number);
    return sameGrade(activity, grade, gradeOfSeat(before, number)) ? {} : { reached: storedGrade(grade) };
  });
}

/** The level that was found becomes the client's own, so that the steps which follow start there. */
function keepLevelFound(session: OpenSession, before: Run | TileRun, after: Run | TileRun): OpenSession {
  const level = before.finished ? undefined : levelFound(after);
  if (level === undefined) return session;
  return changeSeats(session, (seat) => ({ ...seat, levels: { ...seat.levels, [after.plan.activity]: level } }));
}

const bearsOnHand = (item: Item): boolean => isTileTrial(item) || handOf(item) !== undefined;

/** A record names a hand only while all its trials agree on one. */
function followHand(session: OpenSession): OpenSession {
  return changeRecords(session, (_, { items }) => {
    const hands = [...new Set(items.filter(bearsOnHand).map(handOf))];
    return { hand: hands.length === 1 ? hands[0] : undefined };
  });
}

/** Brings the records up to the run as it stands. Each item goes to the seat that it carries. */
export function fileRun(session: OpenSession, before: Run | TileRun | undefined): OpenSession {
  const { step, seats } = session;
  if (!step?.run) return session;
  const { at, run } = step;
  // An item that has not changed is left alone, in case it was corrected in another tab.
  const changed = itemsIfStopped(run, momentOf(session, step))
    .filter((item, index) => item !== before?.items[index])
    .map((item) => ({ ...item, step: at }));
  const alone = run.plan.seats === undefined;
  let filed = seats.reduce(
    (last, { number }) =>
      fileItems(
        last,
        number,
        changed.filter((item) => alone || item.seat === number),
      ),
    session,
  );
  if (changed.some(bearsOnHand)) filed = followHand(filed);
  if (before && !isOnPath(session))
    filed = run.plan.finding ? keepLevelFound(filed, before, run) : keepGrades(filed, at, before, run);
  const done = run.finished && itemsOfStep(filed, at).length > 0;
  return done ? changeStep(filed, at, () => ({ status: 'done' })) : filed;
}

export function advanceRun(session: OpenSession, event: RunEvent): OpenSession {
  const { step } = session;
  if (!step?.run) return session;
  const [run, taken] = (isOnPath(session) ? steered(session, step.run as Run, event) : [step.run, event]) ?? [];
  return run && taken ? withRun(session, step, advance(run, { ...taken, at: momentOf(session, step) })) : session;
}

/** What "Don't count" means while a step that was taken up again has no item of its own for the seat. */
export function earlierItemMeant(session: OpenSession, seat: number): SessionItem | undefined {
  const { at, run } = session.step ?? {};
  if (!run || hasItemToLeaveOut(run, seat)) return undefined;
  return playedItems(seatNumbered(session, seat)?.items ?? []).findLast(({ step }) => step === at);
}

export function leaveOut(session: OpenSession, seat: number): OpenSession {
  const earlier = earlierItemMeant(session, seat);
  return earlier
    ? fileItems(session, seat, [toggleCounted(earlier)])
    : advanceRun(session, { kind: 'dont-count', seat });
}
