import { isBoardOver, type Run, type RunEvent, type Task } from '../activities/run/run';
import { hasRaced, minutesUsed, nextTask, raceFor } from '../path/playtime';
import { standingOf, withTry } from '../path/standing';
import { triesOf } from '../path/tries';
import { PATH } from '../storage/item';
import { itemsOfStep, timeOf, type OpenSession } from './session';
import { playedItems } from './steps';

export function isOnPath({ step, seats }: OpenSession): boolean {
  return step !== undefined && seats[0].record.steps[step.at]?.activity === PATH;
}

/** How much of the open step of the path has been played, from 0 to 1. A playtime has a round for each of its minutes. */
export function shareOfPath(session: OpenSession): number {
  const at = session.step?.at ?? 0;
  const step = session.seats[0].record.steps[at];
  if (!step) return 0;
  const items = itemsOfStep(session, at);
  const spent = { items: playedItems(items).length, minutes: step.activeMs / 60_000, rounds: minutesUsed(items) };
  return Math.min(1, spent[step.length.unit] / step.length.amount);
}

/** A playtime that is shorter than this has no room for a race. */
const MINUTES_FOR_A_RACE = 8;

/** The next board of the path. A playtime has one race, a little past its middle. */
export function taskOnPath(session: OpenSession, { limits, aids }: Pick<Run, 'limits' | 'aids'>): Task {
  const [{ standing: before = standingOf({}, []), items, record }] = session.seats;
  const standing = triesOf(items).reduce(withTry, before);
  const { unit, amount = 0 } = record.steps[session.step?.at ?? 0]?.length ?? {};
  const races = unit === 'rounds' && amount >= MINUTES_FOR_A_RACE && shareOfPath(session) >= 0.6 && !hasRaced(items);
  const task = races ? raceFor(standing) : nextTask(standing, limits, timeOf(session), session.seed, items.length);
  // In errorless mode every board is shown.
  return { ...task, example: task.example && !aids.errorless };
}

/** The run and the event as the path has them: it sets the levels, and it says what follows each board. */
export function steered(session: OpenSession, run: Run, event: RunEvent): [Run, RunEvent] | undefined {
  if (event.kind === 'easier' || event.kind === 'harder' || event.kind === 'grade') return undefined;
  if (run.finished || !(event.kind === 'skip' || (event.kind === 'next' && isBoardOver(run)))) return [run, event];
  if (shareOfPath(session) >= 1) return [run, { kind: 'stop' }];
  const shown = run.board.example && { activity: run.plan.activity, level: run.grade.level };
  return [{ ...run, upNext: shown || taskOnPath(session, run) }, event];
}
