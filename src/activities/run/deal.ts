import { seededRandom } from '../../tiles/random';
import type { Activity, BoardLimits, Dials, Setup } from '../contract';
import { strandOfLadder } from '../ids';
import { levelToTry } from './finding';
import { changedDials, dialsOf, fitGrade, nearestLevel } from './grade';
import { endedItems } from './log';
import {
  activityOf,
  aidsFor,
  FRESH_ITEM,
  turnOf,
  type Board,
  type Grade,
  type Moment,
  type Run,
  type RunLog,
  type RunPlan,
} from './run';

const EXAMPLE = -1;
const TRIES_FOR_A_NEW_QUESTION = 4;
const BOARDS_A_STRETCH = 3;

function asksAgain({ turn: turnOn, gistOf = (asked) => asked }: Activity, state: unknown, before: string): boolean {
  const turn = turnOn(state);
  return turn.kind === 'choose' && gistOf(turn.asked) === gistOf(before);
}

/** The same seed, dials and number give the same board, on screen and on paper. */
export function dealBoard(
  { activity, seed }: { readonly activity: Activity; readonly seed: number },
  grade: Grade,
  limits: BoardLimits,
  number: number,
  askedBefore?: string,
  setup?: Omit<Setup, 'limits'>,
): Omit<Board, 'dealtAt'> {
  const { dials, fitted } = fitGrade(activity, grade, limits);
  const stretch = Math.abs(seed) + Math.floor(Math.max(0, number) / BOARDS_A_STRETCH);
  const deal = (attempt: number): unknown =>
    activity.start(dials, seededRandom(seed, number, attempt), { limits, seats: [], stretch, ...setup });

  let state = deal(0);
  for (let attempt = 1; askedBefore && attempt < TRIES_FOR_A_NEW_QUESTION; attempt++) {
    if (!asksAgain(activity, state, askedBefore)) break;
    state = deal(attempt);
  }
  return { number, grade, dials, fitted, example: setup?.example ?? false, state };
}

/** Starts the open item's clock once it can be answered. */
export function startClock(run: Run, { ms }: Moment): Run {
  const turn = turnOf(run);
  if (run.open.since !== undefined || turn.kind !== 'choose' || turn.betweenItems) return run;
  return { ...run, open: { ...run.open, since: ms } };
}

function deal(run: Omit<Run, 'board'>, number: number, moment: Moment, example = number === EXAMPLE): Run {
  const { plan, limits, seats, length } = run;
  const activity = activityOf(run);
  const items = endedItems(run);
  const ended = [...(plan.earlier ?? []), ...items];
  const grade = plan.finding ? { ...run.grade, level: levelToTry(activity, ended, run.grade.level) } : run.grade;
  const { dials } = fitGrade(activity, grade, limits);
  const earlier = ended.flatMap((item) => {
    const place = seats.findIndex((seat) => seat.number === item.seat);
    return place < 0 ? [] : [{ seat: place, right: item.result === 'right' }];
  });
  // A strand has so few answers that never asking one twice running would give the next away.
  const askedBefore = strandOfLadder(activity.id) ? undefined : items.at(-1)?.asked;
  const board = dealBoard({ activity, seed: plan.seed }, grade, limits, number, askedBefore, {
    seats: seats.map((seat) => ({ name: seat.name, hen: seat.hen, dials: fitGrade(activity, seat, limits).dials })),
    itemsLeft: length === null ? undefined : Math.max(1, length - items.length),
    earlier,
    probe: plan.finding,
    example,
    played: ended.filter((item) => changedDials(item.dials as Dials, dials).length === 0),
  });
  const dealt = { board: { ...board, dealtAt: moment.ms }, open: FRESH_ITEM, stumbled: false, feedback: undefined };
  return startClock({ ...run, ...dealt, grade }, moment);
}

export function dealNext(run: Run, moment: Moment): Run {
  const { upNext, ...rest } = run;
  const number = run.board.number + 1;
  if (!upNext) return deal(run, number, moment);
  const { activity, example = false, ...grade } = upNext;
  return deal({ ...rest, plan: { ...run.plan, activity }, grade }, number, moment, example);
}

export function startLog(plan: RunPlan): RunLog {
  const activity = activityOf({ plan });
  const grade = { level: nearestLevel(activity, plan.level), changes: plan.changes };
  const length = plan.items === undefined ? dialsOf(activity, grade).items : plan.items;
  return { plan, grade, length, items: [], logged: {}, finished: false };
}

export function startRun(plan: RunPlan, limits: BoardLimits, moment: Moment): Run {
  const { seats = [], automatic = false } = plan;
  const aids = aidsFor(plan, plan.aids);
  const fresh = { open: FRESH_ITEM, streak: 0, stumbled: false, beat: 0 };
  const run = { ...startLog(plan), ...fresh, medium: 'screen', limits, aids, seats, automatic } as const;
  return deal(run, plan.example ? EXAMPLE : 0, moment);
}
