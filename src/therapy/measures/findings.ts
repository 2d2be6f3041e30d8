import { findActivity } from '../../activities/catalog';
import { suggestedLevel } from '../../activities/run/finding';
import type { SessionItem } from '../../storage/records/session';
import { groupedBy } from './statistics';

/** One step of Finding a level. */
export interface Finding {
  activity: string;
  /** How many items it ended, without those that were marked "don't count". */
  items: number;
  excluded: number;
  /** The suggestion rests on boards that were eased to fit the screen. */
  eased: boolean;
  /** Missing if there was too little to go by. */
  level: number | undefined;
}

export function findingsOf(items: readonly SessionItem[]): Finding[] {
  const tried = items.filter(({ finding }) => finding);
  return groupedBy(tried, ({ activity, step }) => `${activity} ${step}`).map((step) => {
    const { activity } = step[0];
    const known = findActivity(activity);
    const ended = step.filter(({ result }) => result !== 'unfinished');
    const excluded = ended.filter(({ counted }) => !counted).length;
    const level = known && suggestedLevel(known, step);
    const eased = ended.some((item) => item.fitted && level !== undefined && (item.level ?? Infinity) <= level);
    return { activity, items: ended.length - excluded, excluded, eased, level };
  });
}
