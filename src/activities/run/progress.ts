import { isBoardOver } from './answer';
import type { Run } from './run';

/** How far the run has come, in items; or in boards, where items would tell how many targets are left. */
export function progressOf(run: Run): { done: number; total: number } {
  const { plan, board, items, length } = run;
  const onBoard = Math.max(1, plan.activity.itemCount?.(board.state) ?? 1);
  const earlier = items.filter((item) => item.board !== board.number);
  const boardsToCome = Math.max(1, Math.ceil((length - earlier.length) / onBoard));
  if (!plan.activity.unfound) {
    return { done: items.length, total: Math.max(items.length, earlier.length + boardsToCome * onBoard) };
  }
  const boardsDone = new Set(earlier.map((item) => item.board)).size;
  return { done: boardsDone + Number(isBoardOver(run) && !board.example), total: boardsDone + boardsToCome };
}
