import { useState } from 'react';
import { dialsOf } from '../run/grade';
import { isLongEnough } from '../run/log';
import { progressOf } from '../run/progress';
import { activityOf, isBoardOver, type Run } from '../run/run';

/**
 * The eggs or dots that show a run's end. A board is always played out, so boards of a new size change how much is
 * left. The row keeps the length that it began with all the same, and its empty marks share what is left.
 */
export interface MarkRow {
  readonly marks: number;
  readonly filled: number;
  /** What the row is a promise of. */
  readonly about: string;
  readonly done: number;
  readonly total: number;
  /** How things stood when the total last changed. */
  readonly since: { readonly filled: number; readonly done: number };
}

/** A length that is set by hand, or free play, is a new promise. */
function aboutOf(run: Run): string {
  const activity = activityOf(run);
  const free = activity.freePlayDial && dialsOf(activity, run.grade)[activity.freePlayDial];
  return JSON.stringify([run.plan.runId, run.plan.seed, activity.id, run.grade.changes?.items, free]);
}

/** The row after `before`, which is `before` itself if nothing has changed. A run without a set end has none. */
export function markRowOf(run: Run, before?: MarkRow): MarkRow | undefined {
  const { done, total } = progressOf(run);
  if (total === undefined || run.board.example) return undefined;
  const about = aboutOf(run);
  // A row of one mark is not drawn, so it has promised nothing.
  if (before?.about !== about || done < before.done || (before.marks === 1 && total > 1))
    return { marks: total, filled: done, about, done, total, since: { filled: 0, done: 0 } };

  const { marks } = before;
  const since = total === before.total ? before.since : { filled: before.filled, done: before.done };
  const gained = Math.floor(((marks - since.filled) * (done - since.done)) / Math.max(1, total - since.done));
  // A search can take a board more or fewer than it seemed to need, so the last mark goes by the real end.
  const isOver = isLongEnough(run) && (done >= total || isBoardOver(run));
  const filled = isOver ? marks : Math.max(before.filled, Math.min(marks - 1, since.filled + gained));
  if (filled === before.filled && done === before.done && total === before.total) return before;
  return { marks, filled, about, done, total, since };
}

export function useMarkRow(run: Run | undefined): MarkRow | undefined {
  const [kept, keep] = useState<MarkRow>();
  const row = run && markRowOf(run, kept);
  if (row !== kept) keep(row);
  return row;
}
