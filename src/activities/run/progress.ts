import { suggestedLevel } from './finding';
import { endedItems } from './log';
import { activityOf, isBoardOver, type Run, type RunLog } from './run';

/**
 * How far the run has come, in items; or in boards, where items would tell how many targets are left.
 * A run that a timer or a winner ends has no total.
 */
export function progressOf(run: Run): { done: number; total: number | undefined } {
  const { board, length } = run;
  const activity = activityOf(run);
  const items = endedItems(run);
  if (run.plan.finding && !activity.unfound) return { done: items.length, total: length ?? undefined };
  const onBoard = Math.max(1, activity.itemCount?.(board.state) ?? 1);
  const earlier = items.filter((item) => item.board !== board.number);
  const boardsToCome = length === null ? undefined : Math.max(1, Math.ceil((length - earlier.length) / onBoard));
  if (!activity.unfound) {
    return {
      done: items.length,
      total: boardsToCome && Math.max(items.length, earlier.length + boardsToCome * onBoard),
    };
  }
  const boardsDone = new Set(earlier.map((item) => item.board)).size;
  return {
    done: boardsDone + Number(isBoardOver(run) && !board.example),
    total: boardsToCome && boardsDone + boardsToCome,
  };
}

/** The level that a finished run of Finding a level suggests. */
export function levelFound(run: RunLog): number | undefined {
  return run.finished ? suggestedLevel(activityOf(run), [...(run.plan.earlier ?? []), ...run.items]) : undefined;
}
