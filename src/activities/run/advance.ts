import type { Item } from '../../storage/item';
import { answer, isBoardOver } from './answer';
import { climb } from './cues';
import { dealNext, turnOf } from './deal';
import { dialsOf, stepGrade } from './grade';
import { keepLateStrays, leftOnBoard, record } from './record';
import type { Grade, Moment, Run, RunEvent, TherapistCue } from './run';

const STREAK_TO_GO_UP = 3;

function leaveBoard(run: Run, moment: Moment): Run {
  const left = leftOnBoard(run, moment);
  return left.length > 0 ? { ...run, items: [...run.items, ...left] } : keepLateStrays(run);
}

function followAutomaticLevels(run: Run): Run {
  if (!run.automatic || (!run.stumbled && run.streak < STREAK_TO_GO_UP)) return run;
  return { ...run, streak: 0, grade: stepGrade(run.plan.activity, run.grade, run.stumbled ? -1 : 1) };
}

function moveOn(before: Run, moment: Moment): Run {
  const run = followAutomaticLevels(before);
  const turn = turnOf(run);
  const over = run.items.length >= run.length || (turn.kind === 'done' && turn.endsRun && !run.board.example);
  return over ? { ...run, finished: true } : dealNext(run, moment);
}

function regrade(run: Run, grade: Grade, moment: Moment): Run {
  if (grade === run.grade) return run;
  const { activity, items } = run.plan;
  const newLength = grade.changes?.items !== run.grade.changes?.items && items === undefined;
  const regraded = {
    ...run,
    grade,
    streak: 0,
    stumbled: false,
    length: newLength ? dialsOf(activity, grade).items : run.length,
  };
  return isBoardOver(run) ? regraded : dealNext(leaveBoard(regraded, moment), moment);
}

function skip(run: Run, moment: Moment): Run {
  if (isBoardOver(run)) return moveOn(run, moment);
  const left = leaveBoard(run, moment);
  return moveOn(left.items.length > run.items.length ? left : record(run, [{ result: 'skipped' }], moment), moment);
}

function correctLast(run: Run, correct: (item: Item) => Item): Run {
  const last = run.items.at(-1);
  return last ? { ...run, items: [...run.items.slice(0, -1), correct(last)] } : run;
}

/** A cue logged while nothing can be answered was given for the item that just ended. */
function logCue(run: Run, cue: TherapistCue): Run {
  const add = <Cued extends Pick<Item, 'cues'>>(item: Cued): Cued => ({
    ...item,
    cues: { ...item.cues, [cue]: item.cues[cue] + 1 },
  });
  const justEnded = run.open.since === undefined && run.items.at(-1)?.board === run.board.number;
  return justEnded || run.finished ? correctLast(run, add) : { ...run, open: add(run.open) };
}

/** "That one" is the item in hand once it has been tried, and until then the one before it. */
export function isOpenItemMeant({ open, items, finished }: Run): boolean {
  return !finished && (items.length === 0 || open.responses.length > 0 || !open.counted);
}

function toggleCounted(run: Run): Run {
  if (isOpenItemMeant(run)) return { ...run, open: { ...run.open, counted: !run.open.counted } };
  return correctLast(run, (item) => ({ ...item, counted: !item.counted }));
}

/** The whole runner, as one pure step. An event that does not apply now changes nothing. */
export function advance(run: Run, event: RunEvent, moment: Moment): Run {
  if (event.kind === 'resize') return { ...run, limits: event.limits };
  if (event.kind === 'cue') return logCue(run, event.cue);
  if (event.kind === 'dont-count') return toggleCounted(run);
  if (event.kind === 'automatic') return { ...run, automatic: event.on };
  if (run.finished) return run;
  const { activity } = run.plan;
  switch (event.kind) {
    case 'hint':
      return isBoardOver(run) ? run : climb(run);
    case 'next':
      return isBoardOver(run) ? moveOn(run, moment) : run;
    case 'skip':
      return skip(run, moment);
    case 'easier':
    case 'harder':
      return regrade(run, stepGrade(activity, run.grade, event.kind === 'harder' ? 1 : -1), moment);
    case 'grade':
      return regrade(run, event.grade, moment);
    case 'time-up':
      return activity.unfound ? { ...run, length: 0 } : { ...run, finished: true };
    case 'stop':
      return { ...leaveBoard(run, moment), finished: true };
    default:
      return answer(run, event, moment);
  }
}
