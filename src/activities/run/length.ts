import { skillOfLadder } from '../ids';
import { dialsOf } from './grade';
import { endedItems } from './log';
import { activityOf, type Grade, type RunLog } from './run';

/**
 * How long a run is once it goes on at another grade. A ladder's levels differ in how long an item takes, and so in how
 * many items make a run. The share of the run that is left therefore stays the same, and not the count.
 */
export function lengthAt(run: RunLog, grade: Grade): number | null {
  const { plan, length } = run;
  if (plan.items !== undefined) return length;
  const activity = activityOf(run);
  const [before, after] = [dialsOf(activity, run.grade).items, dialsOf(activity, grade).items];
  if (grade.changes?.items !== run.grade.changes?.items) return after;
  const done = endedItems(run).length;
  if (length === null || done >= length || !skillOfLadder(activity.id)) return length;
  return done + Math.max(1, Math.round(((length - done) * after) / before));
}
