import { findActivity } from '../../activities/catalog';
import { isSkillMeasure, type SkillMeasure } from '../../storage/measures';
import type { Condition } from '../../storage/tally';

/** The ladder's measures that work under this condition gives a reading of, even a reading of zero. */
export function reportedUnder({ activity: id, medium, level, dials }: Condition): SkillMeasure[] {
  const activity = findActivity(id);
  const usual = activity?.levels[(level ?? 1) - 1];
  if (!activity?.reports || !usual || medium === 'tiles') return [];
  return activity.reports({ ...usual, ...dials }).filter(isSkillMeasure);
}
