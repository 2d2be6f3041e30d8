import type { Condition } from '../../storage/tally';
import { settingKey } from '../measures/conditions';
import type { Reading } from '../measures/goal';
import { groupedBy } from '../measures/statistics';

export interface LevelLabels {
  /** "3", "2–4", or the mark of a setting that has no level. The game has neither. */
  labelOf(reading: Reading): string;
  footnotes: { mark: string; setting: Condition }[];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** After `z` come `a1`, `b1` and so on. */
const letterOf = (index: number): string =>
  LETTERS.charAt(index % LETTERS.length) + (Math.floor(index / LETTERS.length) || '');

/** Short names for what each reading was played at. Each setting of the dials gets its own mark: `*`, or `*a`, `*b`. */
export function levelLabels(readings: readonly Reading[]): LevelLabels {
  const offLevel = readings.flatMap(({ conditions }) => conditions).filter(({ dials }) => dials);
  const footnotes = groupedBy(offLevel, settingKey).map(([setting], index, all) => ({
    mark: all.length > 1 ? `*${letterOf(index)}` : '*',
    setting,
  }));
  const marks = new Map(footnotes.map(({ mark, setting }) => [settingKey(setting), mark]));

  function labelOf({ conditions }: Reading): string {
    const levels = conditions.flatMap(({ level }) => level ?? []);
    const span = [...new Set(levels.length > 0 ? [Math.min(...levels), Math.max(...levels)] : [])].join('–');
    const own = new Set(conditions.flatMap((condition) => marks.get(settingKey(condition)) ?? []));
    return span + [...own].sort().join('');
  }
  return { labelOf, footnotes };
}
