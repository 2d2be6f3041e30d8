import { isRightAtFirstTry, outcomeOf, type Item } from '../../storage/item';
import type { Dials, ItemResult } from '../contract';
import { changedDials, dialsOf, filedLevel, fitGrade } from './grade';
import { amend, endedItems, file, hasCues, loggedFor, seatOf, type NewItem } from './log';
import { activityOf, ALONE, FRESH_ITEM, seatOnTurn, turnOf, type Moment, type OpenItem, type Run } from './run';
import { wholeAnswer } from './wholeAnswer';

/** A board left untouched and sooner than this was only passed on the way to another level. */
const GLANCE_MS = 5000;

function supportsOf(run: Run, dials: Dials, { input }: Moment): string[] {
  const activity = activityOf(run);
  const tested = activity.tests(dials);
  const supports = new Set(activity.supports?.(dials));
  if (run.aids.numerals && tested.includes('number')) supports.add('numerals');
  if (run.aids.spokenLabels && tested.some((what) => what !== 'movement')) supports.add('spoken-labels');
  // A frame round each tile in turn does the telling of figure from ground.
  if (input !== 'touch' && tested.includes('figure')) supports.add('highlight');
  return [...supports];
}

/** An item as the board in `run` shows it. */
function describe(run: Run, seat: number, open: OpenItem, moment: Moment): Omit<NewItem, 'result'> {
  const activity = activityOf(run);
  const turn = turnOf(run);
  const question = turn.kind === 'choose' ? turn : open.question;
  const own = run.seats.find(({ number }) => number === seat);
  // A question that was put to one seat says nothing of another's level.
  const played = question?.played?.shared || seat === seatOnTurn(run) ? question?.played : undefined;
  const grade = own && !played?.shared ? own : run.board.grade;
  const dials = played?.dials ?? (own ? fitGrade(activity, grade, run.limits) : run.board).dials;
  const fitted = changedDials(dialsOf(activity, grade), dials).length > 0;
  return {
    board: run.board.number,
    level: run.plan.finding ? grade.level : filedLevel(activity, grade, dials),
    ...(run.plan.finding && { finding: true }),
    dials,
    ...(fitted && { fitted }),
    time: moment.time,
    durationMs: Math.round(moment.ms - (open.since ?? moment.ms)),
    asked: question?.asked ?? '',
    shown: [...(question?.shown ?? [])],
    answers: [...(question?.right ?? [])],
    choices: question ? question.choices.filter((id) => !question.tools?.includes(id)).length : 0,
    responses: [...open.responses],
    ...(turn.values && { values: turn.values }),
    supports: [...supportsOf(run, dials, moment), ...(question?.supports ?? [])],
    errorless: run.aids.errorless ?? false,
    hints: open.rung,
    input: moment.input,
    medium: 'screen',
    ...(own && { seat }),
  };
}

function followStreak(run: Run, success: boolean | undefined): Run {
  const item = run.items.at(-1) as Item;
  const measured = item.result === 'measured';
  const flawless = outcomeOf(item) === 'independent' && item.responses.every((response) => response.right);
  return {
    ...run,
    streak: (measured ? success : flawless) ? run.streak + 1 : 0,
    stumbled: run.stumbled || (measured ? success === false : !isRightAtFirstTry(item)),
  };
}

/** Files ended items for the seat whose turn it is, and opens a fresh one. What is in hand goes with the first. */
export function record(
  run: Run,
  results: readonly (ItemResult & Pick<Item, 'incomplete' | 'unasked'>)[],
  moment: Moment,
): Run {
  const seat = seatOnTurn(run);
  if (results.length === 0 || seat === undefined) return run;
  if (run.board.example) return { ...run, open: FRESH_ITEM, logged: {} };
  return results.reduce((last: Run, { success, ...stated }) => {
    const item = { ...describe(run, seat, last.open, moment), ...stated };
    const filed = { ...file(last, item), open: FRESH_ITEM };
    return stated.guess || stated.unasked ? filed : followStreak(filed, success);
  }, run);
}

/** The item that a seat has ended on this board, while nothing new can be answered. */
export function justEnded(run: Run, seat: number | undefined): Item | undefined {
  const last = endedItems(run).at(-1);
  return run.open.since === undefined && last?.board === run.board.number && seatOf(last) === seat ? last : undefined;
}

/** Wrong picks after a board's last find belong to no item yet. They go with that find, so that they still count. */
function keepLateStrays(run: Run): Run {
  const last = run.items.at(-1);
  const late = run.open.responses.filter((response) => response.stray);
  if (late.length === 0 || last?.board !== run.board.number) return run;
  const responses = [...last.responses, ...late.map((stray) => ({ ...stray, ms: stray.ms + last.durationMs }))];
  const open = { ...run.open, responses: run.open.responses.filter((response) => !response.stray) };
  return { ...amend(run, ALONE, last, (item) => ({ ...item, responses })), open, streak: 0 };
}

/** A memory item that is left at its question is kept, so that a break cannot hide one that was forgotten. */
export function isBeingRecalled(run: Run): boolean {
  const turn = turnOf(run);
  return !run.finished && turn.kind === 'choose' && turn.inMind === true && run.open.since !== undefined;
}

/** Files what each seat has in hand as unfinished, so that no response or cue is lost or passed to another. */
export function fileUnfinished(before: Run, moment: Moment): Run {
  if (before.board.example) return { ...before, open: FRESH_ITEM, logged: {} };
  const run = keepLateStrays(before);
  const seats = run.seats.length > 0 ? run.seats.map(({ number }) => number) : [ALONE];
  const filed = seats.reduce((last, seat) => {
    const open = seat === seatOnTurn(run) ? run.open : FRESH_ITEM;
    const hinted = open.rung > 0 && !justEnded(run, seat);
    const recalling = seat === seatOnTurn(run) && isBeingRecalled(run);
    const begun = open.responses.length > 0 || hinted || recalling || hasCues(loggedFor(run, seat));
    return begun
      ? file(last, { ...describe(run, seat, open, moment), ...wholeAnswer(run), result: 'unfinished' })
      : last;
  }, run);
  return { ...filed, open: FRESH_ITEM };
}

export function trialSoFar(run: Run): ItemResult | undefined {
  return run.finished ? undefined : activityOf(run).soFar?.(run.board.state);
}

/** Files a trial that is cut off, such as a half-built tower, as far as it got. */
export function fileTrialSoFar(run: Run, moment: Moment): Run {
  const soFar = trialSoFar(run);
  return soFar ? record(run, [soFar], moment) : run;
}

/** Whether the board is one to search, and has been searched or at least looked at. */
export function isSearchBegun(run: Run, moment: Moment): boolean {
  const { board, open, items } = run;
  const touched = open.responses.length > 0 || items.at(-1)?.board === board.number;
  return activityOf(run).unfound !== undefined && (touched || moment.ms - board.dealtAt >= GLANCE_MS);
}

/** Files a find-all board's unfound targets as missed. Without it, neglect of one side would score 100%. */
export function fileUnfound(run: Run, moment: Moment, incomplete = true): Run {
  if (run.finished || turnOf(run).kind === 'done' || !isSearchBegun(run, moment)) return run;
  const unfound = activityOf(run).unfound?.(run.board.state, run.limits) ?? [];
  return record(
    run,
    unfound.map((target) => ({ ...target, result: 'missed', ...(incomplete && { incomplete }) })),
    moment,
  );
}
