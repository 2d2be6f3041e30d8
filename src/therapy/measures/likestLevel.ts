import { findActivity } from '../../activities/catalog';
import { changedDials, dialsOf } from '../../activities/run/grade';
import type { Condition } from '../../storage/tally';

/** The level that differs from a board without one in the fewest dials, or the lowest of several, and those dials. */
export function likestLevel({ activity: id, dials = {} }: Condition): { level: number; changed: string[] } | undefined {
  const activity = findActivity(id);
  if (!activity || Object.keys(dials).length === 0) return undefined;
  const played = { items: 0, ...dials };
  const differences = activity.levels.map((_, at) => ({
    level: at + 1,
    changed: changedDials(dialsOf(activity, { level: at + 1 }), played).filter((dial) => dial in activity.dials),
  }));
  return differences.sort((a, b) => a.changed.length - b.changed.length)[0];
}
