import { findActivity } from '../../activities/catalog';
import type { Activity, Dials } from '../../activities/contract';
import { isSkillMeasure, type MeasureName, type SkillMeasure } from '../../storage/measures';
import type { Condition } from '../../storage/tally';

export const isBackwards = (dials: Readonly<Record<string, unknown>>): boolean => dials.order === 'backward';

/** What these dials report beside accuracy. A span given backwards is harder, and so is a measure of its own. */
export function reportedWith(activity: Activity, dials: Dials): MeasureName[] {
  const names = activity.reports?.(dials) ?? [];
  return names.map((name) => (name === 'span' && isBackwards(dials) ? 'backward-span' : name));
}

/** The ladder's measures that work under this condition gives a reading of, even a reading of zero. */
export function reportedUnder({ activity: id, medium, level, dials }: Condition): SkillMeasure[] {
  const activity = findActivity(id);
  const usual = activity?.levels[(level ?? 1) - 1];
  if (!activity?.reports || !usual || medium === 'tiles') return [];
  return reportedWith(activity, { ...usual, ...dials }).filter(isSkillMeasure);
}
