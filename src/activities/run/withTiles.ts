import { seededRandom } from '../../tiles/random';
import { REAL_TABLE, type Call } from '../realTiles';
import { startLog } from './deal';
import { dialsOf, filedLevel, sameGrade, stepGrade } from './grade';
import { file, hasCues, isLongEnough, loggedFor, seatOf, type NewItem } from './log';
import {
  activityOf,
  type Attempt,
  type Grade,
  type Moment,
  type RunEvent,
  type RunLog,
  type RunPlan,
  type Score,
  type TileRun,
} from './run';

type Stated = Pick<NewItem, 'result'> & Partial<NewItem>;

const NOTHING_COUNTED: Attempt = { value: 0, drops: 0 };

export const callOf = ({ kit, callAt }: TileRun): Call | undefined => kit?.calls[callAt];

export function attemptMs({ startedAt, stoppedAt }: Attempt, ms: number): number {
  return startedAt === undefined ? 0 : Math.round((stoppedAt ?? ms) - startedAt);
}

export function setUp(run: RunLog & Pick<TileRun, 'board'>): TileRun {
  const activity = activityOf(run);
  const { realTiles } = activity;
  const dials = activity.fit(dialsOf(activity, run.grade), REAL_TABLE);
  const task =
    realTiles &&
    ('kit' in realTiles
      ? { kit: realTiles.kit(dials, seededRandom(run.plan.seed, run.board)) }
      : { trial: realTiles.trial(dials) });
  return { ...run, ...task, medium: 'tiles', dials, ready: false, callAt: 0, scored: 0, since: 0 };
}

export function startTileRun(plan: RunPlan): TileRun {
  return setUp({ ...startLog(plan), board: 0 });
}

export function fileInHand(run: TileRun, stated: Stated, { ms, time }: Moment): TileRun {
  const { grade, kit, trial, hand, seat } = run;
  const call = callOf(run);
  const item: NewItem = {
    board: run.board,
    level: filedLevel(activityOf(run), grade, run.dials),
    dials: trial && hand ? { ...run.dials, hand } : run.dials,
    time,
    durationMs: run.ready ? Math.round(ms - run.since) : 0,
    asked: (call ?? trial)?.asked ?? '',
    shown: kit?.tiles.map(({ id }) => id) ?? [],
    answers: call?.answers.map(({ id }) => id) ?? [],
    choices: kit?.tiles.length ?? 0,
    responses: [],
    supports: [...(kit?.supports ?? [])],
    errorless: false,
    input: 'touch',
    medium: 'tiles',
    ...(seat !== undefined && { seat }),
    ...stated,
  };
  return { ...file(run, item), since: ms, attempt: undefined };
}

export function measured(attempt: Attempt, { ms }: Moment): Stated {
  const { value, drops } = attempt;
  return { result: 'measured', measure: 'count', value, values: { drops }, durationMs: attemptMs(attempt, ms) };
}

/** Files what must count although the call is cut off: a trial that was counted, and a search's unfound targets. */
export function putAway(run: TileRun, moment: Moment): TileRun {
  const { attempt, scored } = run;
  if (attempt) {
    const hasResult = attempt.value > 0 || attempt.drops > 0 || attempt.stoppedAt !== undefined;
    return fileInHand(run, hasResult ? measured(attempt, moment) : { result: 'unfinished' }, moment);
  }
  const { findAll, items = 1 } = callOf(run) ?? {};
  return Array.from({ length: findAll && scored > 0 ? items - scored : 0 }).reduce<TileRun>(
    (last) => fileInHand(last, { result: 'missed', incomplete: true }, moment),
    { ...run, scored: 0 },
  );
}

export function stop(run: TileRun, moment: Moment): TileRun {
  const left = putAway(run, moment);
  const filed = hasCues(loggedFor(left, seatOf(left))) ? fileInHand(left, { result: 'unfinished' }, moment) : left;
  return { ...filed, finished: true };
}

function endItem(run: TileRun, stated: Stated, moment: Moment): TileRun {
  const filed = { ...fileInHand(run, stated, moment), scored: run.scored + 1 };
  if (filed.scored < (callOf(run)?.items ?? 1)) return filed;
  const next = { ...filed, board: run.board + 1, callAt: run.callAt + 1, scored: 0, finished: isLongEnough(filed) };
  return run.kit && !callOf(next) ? setUp(next) : next;
}

/** "Cued" without a cue on the strip is kept as just that: what kind of help it was is not guessed. */
export function scoredAs(run: TileRun, score: Score): Stated {
  if (score !== 'cued') return { result: score };
  return { result: 'right', ...(!hasCues(loggedFor(run, seatOf(run))) && { markedCued: true }) };
}

/** The grade that an event asks for, if it asks for one. */
export function gradeAsked(run: TileRun, event: RunEvent): Grade | undefined {
  if (event.kind === 'grade') return event.grade;
  if (event.kind !== 'easier' && event.kind !== 'harder') return undefined;
  return stepGrade(activityOf(run), run.grade, event.kind === 'harder' ? 1 : -1);
}

function regrade(run: TileRun, grade: Grade, moment: Moment): TileRun {
  if (sameGrade(activityOf(run), grade, run.grade)) return run;
  return setUp({ ...putAway(run, moment), grade, board: run.board + 1 });
}

export function advanceTrial(run: TileRun, event: RunEvent, moment: Moment): TileRun {
  const attempt = run.attempt ?? NOTHING_COUNTED;
  switch (event.kind) {
    case 'hand':
      return { ...run, hand: event.hand };
    case 'count':
      return { ...run, attempt: { ...attempt, [event.what]: Math.max(0, attempt[event.what] + event.by) } };
    case 'time-trial':
      return {
        ...run,
        attempt: { [attempt.startedAt === undefined ? 'startedAt' : 'stoppedAt']: moment.ms, ...attempt },
      };
    case 'save-trial':
      return run.hand && attempt.stoppedAt !== undefined ? endItem(run, measured(attempt, moment), moment) : run;
    case 'skip':
      return endItem(run, { result: 'skipped', measure: 'count' }, moment);
    default:
      return run;
  }
}

export function advanceWithTiles(run: TileRun, event: RunEvent, moment: Moment): TileRun {
  if (event.kind === 'stop') return stop(run, moment);
  if (run.finished) return run;
  const grade = gradeAsked(run, event);
  if (grade) return regrade(run, grade, moment);
  if (event.kind === 'time-up') return { ...run, length: 0 };
  if (!run.ready) return event.kind === 'ready' ? { ...run, ready: true, since: moment.ms } : run;
  if (run.trial) return advanceTrial(run, event, moment);
  if (event.kind === 'score') return endItem(run, scoredAs(run, event.score), moment);
  return event.kind === 'skip' ? endItem(run, { result: 'skipped' }, moment) : run;
}
