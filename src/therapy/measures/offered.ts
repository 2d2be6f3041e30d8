import { findActivity } from '../../activities/catalog';
import { GAME, type Item } from '../../storage/item';
import { isGoalMeasure, isSkillMeasure, type GoalMeasure, type MeasureName } from '../../storage/measures';
import type { Task } from './conditions';

const ALWAYS = ['cues-per-turn', 'assistance'] as const;

/** Whether a task is counted and timed with real tiles, one hand at a time. */
export function hasHandTrials({ activity, medium }: Task): boolean {
  return medium === 'tiles' && 'trial' in (findActivity(activity)?.realTiles ?? {});
}

/** Whether an item has values in place of right and wrong, even if it ended without any. */
export function isMeasured(item: Item): boolean {
  if (item.measure !== undefined || item.result === 'measured' || item.activity === GAME) return true;
  if (item.medium === 'tiles') return hasHandTrials(item);
  const activity = findActivity(item.activity);
  return Boolean(activity?.measures?.({ items: 0, ...activity.levels[0], ...item.dials }).length);
}

function recordedBy(task: Task, lowestLevel: number): MeasureName[] {
  const activity = findActivity(task.activity);
  if (!activity) return [];
  if (task.medium === 'tiles') return hasHandTrials(task) ? ['count', 'drops'] : ['accuracy'];
  const sides = activity.unfound ? (['omissions-left', 'omissions-right'] as const) : [];
  return activity.levels.flatMap((dials, at): readonly MeasureName[] => {
    const values = activity.measures?.(dials) ?? [];
    const own = at + 1 >= lowestLevel ? (activity.reports?.(dials) ?? []) : [];
    return values.length > 0 ? values : ['accuracy', ...own, 'response-time', ...sides];
  });
}

/** The measures that a task records, the main one first, so that no goal is set which could never get a reading. */
export function measuresOf(task: Task & { lowestLevel?: number | null }): [GoalMeasure, ...GoalMeasure[]] {
  const [main, ...others] = new Set(recordedBy(task, task.lowestLevel ?? 1).filter(isGoalMeasure));
  const ordered = [...others.filter(isSkillMeasure), ...others.filter((name) => !isSkillMeasure(name))];
  return main ? [main, ...ordered, ...ALWAYS] : [...ALWAYS];
}

/** The media that an activity, a ladder or the game can be done in. */
export function mediaOf(activity: string): Task['medium'][] {
  return findActivity(activity)?.realTiles ? ['screen', 'tiles'] : ['screen'];
}
