import { findActivity } from '../../src/activities/catalog';
import { LADDER_IDS, type LadderSkill } from '../../src/activities/ids';
import type { SkillMeasure } from '../../src/storage/measures';
import type { SessionItem } from '../../src/storage/records/session';
import { itemsFrom } from './records';

const SKILL_OF: Record<SkillMeasure, LadderSkill> = {
  'most-hidden': 'visual-closure',
  'longest-wait': 'visual-memory',
  span: 'sequential-memory',
  'backward-span': 'sequential-memory',
  'right-a-minute': 'mental-math',
  'old-rule-errors': 'executive-function',
  'false-starts': 'executive-function',
  'extra-moves': 'executive-function',
};

/** The ladder that has a measure, and its levels that report it. */
export function ladderWith(measure: SkillMeasure): { activity: string; levels: number[] } {
  const ladder = findActivity(LADDER_IDS[SKILL_OF[measure]])!;
  const levels = ladder.levels.flatMap((dials, at) => (ladder.reports!(dials).includes(measure) ? at + 1 : []));
  return { activity: ladder.id, levels };
}

/** Items, a letter each as in `itemsFrom`, at one level of a ladder. */
export function onLadder(activity: string, level: number, letters: string, changes: Partial<SessionItem> = {}) {
  return itemsFrom(letters, { activity, level, dials: findActivity(activity)!.levels[level - 1], ...changes });
}

/** Items at the first level that reports a measure, or at a later one that does. */
export function reporting(measure: SkillMeasure, letters: string, changes: Partial<SessionItem> = {}, later = 0) {
  const { activity, levels } = ladderWith(measure);
  return onLadder(activity, levels[later]!, letters, changes);
}
