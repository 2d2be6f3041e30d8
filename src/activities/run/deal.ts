import { seededRandom } from '../../tiles/random';
import type { Activity, BoardLimits, Turn } from '../contract';
import { dialsOf, fitGrade, nearestLevel } from './grade';
import { FRESH_ITEM, type Board, type Grade, type Moment, type Run, type RunPlan } from './run';

const EXAMPLE = -1;
const TRIES_FOR_A_NEW_QUESTION = 4;

export function turnOf(run: Run): Turn {
  return run.plan.activity.turn(run.board.state);
}

function askedOn(activity: Activity, state: unknown): string | undefined {
  const turn = activity.turn(state);
  return turn.kind === 'choose' ? turn.asked : undefined;
}

/** The same seed, dials and number give the same board, on screen and on paper. */
export function dealBoard(
  plan: Pick<RunPlan, 'activity' | 'seed' | 'seats'>,
  grade: Grade,
  limits: BoardLimits,
  number: number,
  askedBefore?: string,
  itemsLeft?: number,
): Omit<Board, 'dealtAt'> {
  const { activity, seed } = plan;
  const { dials, fitted } = fitGrade(activity, grade, limits);
  const seats = (plan.seats ?? []).map((seat) => ({
    name: seat.name,
    hen: seat.hen,
    dials: fitGrade(activity, seat, limits).dials,
  }));
  const deal = (attempt: number): unknown =>
    activity.start(dials, seededRandom(seed, number, attempt), { limits, seats, itemsLeft });

  let state = deal(0);
  for (let attempt = 1; askedBefore && attempt < TRIES_FOR_A_NEW_QUESTION; attempt++) {
    if (askedOn(activity, state) !== askedBefore) break;
    state = deal(attempt);
  }
  return { number, grade, dials, fitted, example: number === EXAMPLE, state };
}

/** Starts the open item's clock once it can be answered. */
export function startClock(run: Run, { ms }: Moment): Run {
  if (run.open.since !== undefined || turnOf(run).kind !== 'choose') return run;
  return { ...run, open: { ...run.open, since: ms } };
}

/** A run that a timer or a winner ends has no count of items left. */
const stillNeeded = (items: number): number | undefined => (Number.isFinite(items) ? Math.max(1, items) : undefined);

export function dealNext(run: Run, moment: Moment): Run {
  const { plan, grade, limits, items, length } = run;
  const board = dealBoard(
    plan,
    grade,
    limits,
    run.board.number + 1,
    items.at(-1)?.asked,
    stillNeeded(length - items.length),
  );
  const dealt = { board: { ...board, dealtAt: moment.ms }, open: FRESH_ITEM, stumbled: false, feedback: undefined };
  return startClock({ ...run, ...dealt }, moment);
}

export function startRun(plan: RunPlan, limits: BoardLimits, moment: Moment): Run {
  const grade = { level: nearestLevel(plan.activity, plan.level), changes: plan.changes };
  const length = plan.items ?? dialsOf(plan.activity, grade).items;
  const board = dealBoard(plan, grade, limits, plan.example ? EXAMPLE : 0, undefined, stillNeeded(length));
  const run: Run = {
    plan,
    limits,
    grade,
    length,
    board: { ...board, dealtAt: moment.ms },
    open: FRESH_ITEM,
    items: [],
    automatic: plan.automatic ?? false,
    streak: 0,
    stumbled: false,
    finished: false,
  };
  return startClock(run, moment);
}
