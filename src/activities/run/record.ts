import { isRightAtFirstTry, outcomeOf, type Item } from '../../storage/item';
import type { Dials, ItemResult } from '../contract';
import { turnOf } from './deal';
import { changedDials, dialsOf, filedLevel, fitGrade } from './grade';
import { FRESH_ITEM, type Moment, type OpenItem, type Run, type RunPlan } from './run';

/** A board left untouched and sooner than this was only passed on the way to another level. */
const GLANCE_MS = 5000;

function supportsOf({ activity, aids }: RunPlan, dials: Dials): string[] {
  const tested = activity.tests(dials);
  const supports = new Set(activity.supports?.(dials));
  if (aids?.numerals && tested.includes('number')) supports.add('numerals');
  if (aids?.spokenLabels && tested.some((what) => what !== 'movement')) supports.add('spoken-labels');
  return [...supports];
}

function itemOf(run: Run, result: ItemResult, open: OpenItem, index: number, moment: Moment): Item {
  const { plan, board } = run;
  const turn = turnOf(run);
  const question = turn.kind === 'choose' ? turn : undefined;
  const { success: _success, seat = turn.seat, ...stated } = result;
  const seatGrade = seat === undefined || question?.table?.shared ? undefined : plan.seats?.[seat];
  const grade = seatGrade ?? board.grade;
  const dials = question?.table?.dials ?? (seatGrade ? fitGrade(plan.activity, seatGrade, run.limits) : board).dials;
  const fitted = changedDials(dialsOf(plan.activity, grade), dials).length > 0;
  return {
    id: `${plan.runId}-${index}`,
    runId: plan.runId,
    board: board.number,
    index,
    activity: plan.activity.id,
    level: filedLevel(plan.activity, grade, dials),
    dials,
    ...(fitted && { fitted }),
    time: moment.time,
    durationMs: Math.round(moment.ms - (open.since ?? moment.ms)),
    asked: question?.asked ?? '',
    shown: [...(question?.shown ?? [])],
    answers: [...(question?.right ?? [])],
    choices: question ? question.choices.filter((id) => !question.tools?.includes(id)).length : 0,
    responses: [...open.responses],
    supports: supportsOf(plan, dials),
    errorless: plan.errorless ?? false,
    cues: open.cues,
    counted: open.counted,
    input: moment.input,
    medium: 'screen',
    ...(seat !== undefined && { seat }),
    ...stated,
  };
}

function itemsOf(run: Run, results: readonly ItemResult[], moment: Moment): Item[] {
  const untouched = { ...FRESH_ITEM, counted: run.open.counted };
  return results.map((result, at) =>
    itemOf(run, result, at === 0 ? run.open : untouched, run.items.length + at, moment),
  );
}

/** Files ended items, described by the board as it stands in `run`, and opens a fresh one. */
export function record(run: Run, results: readonly ItemResult[], moment: Moment): Run {
  if (results.length === 0) return run;
  if (run.board.example) return { ...run, open: FRESH_ITEM };
  const items = itemsOf(run, results, moment);
  let { streak, stumbled } = run;
  items.forEach((item, at) => {
    if (results[at]?.counted === false) return;
    const success = item.result === 'measured' ? results[at]?.success : undefined;
    const flawless = isRightAtFirstTry(item) && item.responses.every((response) => response.right);
    streak = (success ?? (flawless && outcomeOf(item) === 'independent')) ? streak + 1 : 0;
    stumbled ||= item.result === 'measured' ? success === false : !isRightAtFirstTry(item);
  });
  return { ...run, items: [...run.items, ...items], open: FRESH_ITEM, streak, stumbled };
}

/** Wrong picks after a board's last find belong to no item yet. They go with that find, so that they still count. */
export function keepLateStrays(run: Run): Run {
  const last = run.items.at(-1);
  const late = run.open.responses.filter((response) => response.stray);
  if (late.length === 0 || last?.board !== run.board.number) return run;
  const responses = [...last.responses, ...late.map((stray) => ({ ...stray, ms: stray.ms + last.durationMs }))];
  return { ...run, items: [...run.items.slice(0, -1), { ...last, responses }], open: FRESH_ITEM, streak: 0 };
}

/** What would be filed if a find-all board stopped now. Without it, neglect of one side would score 100%. */
export function leftOnBoard(run: Run, moment: Moment): Item[] {
  const { board, open, items } = run;
  if (board.example || run.finished || turnOf(run).kind === 'done') return [];
  const touched = open.responses.length > 0 || items.at(-1)?.board === board.number;
  if (!touched && moment.ms - board.dealtAt < GLANCE_MS) return [];
  const unfound = run.plan.activity.unfound?.(board.state, run.limits) ?? [];
  return itemsOf(run, unfound, moment).map((item) => ({ ...item, result: 'missed', incomplete: true }));
}
