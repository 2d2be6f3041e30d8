import { answer } from './answer';
import { climb } from './cues';
import { dealNext } from './deal';
import { automaticGrade, dialsOf, keepSharing, sameGrade, stepGrade } from './grade';
import { lengthAt } from './length';
import { isLongEnough } from './log';
import {
  fileTrialSoFar,
  fileUnfinished,
  fileUnfound,
  isBeingRecalled,
  isSearchBegun,
  justEnded,
  record,
} from './record';
import {
  activityOf,
  aidsFor,
  ALONE,
  isBoardOver,
  seatOnTurn,
  turnOf,
  type Grade,
  type Moment,
  type Run,
  type RunEvent,
} from './run';
import { wholeAnswer } from './wholeAnswer';

const STREAK_TO_GO_UP = 3;

/** What the board measures, if it is a trial and has no right answer. */
const measureOf = (run: Run): string | undefined => activityOf(run).measures?.(run.board.dials)[0];

/** The way that the level will move by itself once this board is left, if it will. */
export function automaticStep({ automatic, plan, stumbled, streak }: Run): 1 | -1 | undefined {
  if (!automatic || plan.finding) return undefined;
  return stumbled ? -1 : streak >= STREAK_TO_GO_UP ? 1 : undefined;
}

function followAutomaticLevels(run: Run): Run {
  const by = automaticStep(run);
  if (!by) return run;
  const grade = automaticGrade(activityOf(run), run.grade, by);
  return { ...run, streak: 0, grade, length: lengthAt(run, grade) };
}

function moveOn(before: Run, moment: Moment): Run {
  const run = followAutomaticLevels(before);
  const turn = turnOf(run);
  const over = isLongEnough(run) || (turn.kind === 'done' && turn.endsRun && !run.board.example && !run.upNext);
  return over ? { ...run, finished: true } : dealNext(run, moment);
}

/**
 * Leaves a board for another level. An item that was answered wrongly is a miss: dropping it would flatter
 * the level. The therapist's cues on an item that was not yet tried go with the next.
 */
function putAway(before: Run, moment: Moment): Run {
  const run = fileTrialSoFar(fileUnfound(before, moment), moment);
  const { responses, rung } = run.open;
  const turn = turnOf(run);
  // A sequence is judged only once it is whole, so a wrong start has no response yet.
  const misremembered = turn.kind === 'choose' && turn.inMind && turn.astray;
  const wrong = misremembered || responses.some(({ right, stray }) => !right && !stray);
  if (wrong && !activityOf(run).unfound && !measureOf(run))
    return record(run, [{ result: 'missed', ...wholeAnswer(run) }], moment);
  return responses.length > 0 || rung > 0 || isBeingRecalled(run) ? fileUnfinished(run, moment) : run;
}

/** Coming back to a memory item would mean a second look or a longer wait, so another takes its place. */
function dealAfresh(run: Run, moment: Moment): Run {
  const left = putAway(run, moment);
  return isLongEnough(left) ? { ...left, finished: true } : dealNext(left, moment);
}

function regrade(run: Run, change: (grade: Grade) => Grade, seat: number | undefined, moment: Moment): Run {
  if (run.plan.finding) return run;
  const activity = activityOf(run);
  const shared = activity.sharing?.sharesQuestion(dialsOf(activity, run.grade), run.seats.length);
  const everyone = seat === undefined || run.seats.length === 0 || shared;
  const changed = (grade: Grade): Grade =>
    keepSharing(activity, change(grade), run.seats.length > 0 ? grade.changes : undefined);
  const grade = everyone ? changed(run.grade) : run.grade;
  const seats = run.seats.map((own) => (everyone || own.number === seat ? { ...own, ...changed(own) } : own));
  const sameSeats = seats.every((own, at) => sameGrade(activity, own, run.seats[at] as Grade));
  if (sameSeats && sameGrade(activity, grade, run.grade)) return run;

  const over = isBoardOver(run) || (isLongEnough(run) && turnOf(run).kind === 'wait');
  const left = over ? run : putAway(run, moment);
  const regraded = { ...left, grade, seats, length: lengthAt(left, grade), streak: 0, stumbled: false };
  return over ? regraded : dealNext(regraded, moment);
}

/** Whether a skip is somebody's miss. A question that nobody has claimed, or that is not yet put, is not. */
function isBeingAsked(run: Run, moment: Moment): boolean {
  const turn = turnOf(run);
  if (run.seats.length > 0) return turn.kind === 'choose' && !turn.unscored && seatOnTurn(run) !== undefined;
  return !justEnded(run, ALONE) && !isSearchBegun(run, moment);
}

function skip(run: Run, moment: Moment): Run {
  if (isBoardOver(run)) return moveOn(run, moment);
  const measure = measureOf(run);
  // While a level is being found, Skip says that the item is too hard, which can show before its question is put.
  const unasked = run.open.since === undefined && !run.plan.finding;
  const skipped = { ...wholeAnswer(run), ...(measure ? { measure } : unasked && { unasked }) };
  // While a level is being found, a search that is given up is an answer like any other.
  const left = isBeingAsked(run, moment)
    ? record(run, [{ result: 'skipped', ...skipped }], moment)
    : fileUnfound(run, moment, !run.plan.finding);
  return moveOn(fileUnfinished(left, moment), moment);
}

function stop(run: Run, moment: Moment): Run {
  return { ...fileUnfinished(fileTrialSoFar(fileUnfound(run, moment), moment), moment), finished: true };
}

export function advanceOnScreen(run: Run, event: RunEvent, moment: Moment): Run {
  if (event.kind === 'fit') return { ...run, limits: event.limits, aids: aidsFor(run.plan, event.aids ?? run.aids) };
  if (event.kind === 'automatic') return { ...run, automatic: event.on };
  if (event.kind === 'stop') return stop(run, moment);
  if (run.finished) return run;
  const activity = activityOf(run);
  switch (event.kind) {
    case 'hint':
      return isBoardOver(run) || turnOf(run).kind !== 'choose' ? run : climb(run);
    case 'next':
      return isBoardOver(run) ? moveOn(run, moment) : run;
    case 'break':
      return turnOf(run).inMind && !isBoardOver(run) ? dealAfresh(run, moment) : run;
    case 'skip':
      return skip(run, moment);
    case 'easier':
    case 'harder':
      return regrade(run, (grade) => stepGrade(activity, grade, event.kind === 'harder' ? 1 : -1), event.seat, moment);
    case 'grade':
      return regrade(run, () => event.grade, event.seat, moment);
    case 'time-up':
      return activity.unfound ? { ...run, length: 0 } : stop(run, moment);
    case 'choose':
    case 'place':
    case 'undo':
    case 'elapse':
    case 'settle':
      return answer(run, event, moment);
    default:
      return run;
  }
}
