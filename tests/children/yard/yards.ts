import { NO_EVIDENCE } from '../../../src/path/evidence';
import type { MilestoneId } from '../../../src/path/milestones';
import { standingOf, type Standing } from '../../../src/path/standing';

export const numbers = (count: number) => [...Array(count).keys()];

export const since = (keys: readonly (string | number)[], day = '2026-03-01') =>
  Object.fromEntries(keys.map((key) => [key, day]));

export function standingWith(
  learned: readonly MilestoneId[],
  goingWell: readonly MilestoneId[] = [],
  day = '2026-03-01',
): Standing {
  return {
    ...standingOf({}, []),
    learned: Object.fromEntries(learned.map((id) => [id, { day, by: id }])),
    evidence: Object.fromEntries(goingWell.map((id) => [id, { ...NO_EVIDENCE, weight: 3 }])),
  };
}
