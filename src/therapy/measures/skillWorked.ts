import { findActivity } from '../../activities/catalog';
import { STRAND_IDS } from '../../activities/ids';
import type { Skill } from '../../activities/skills';
import { GAME } from '../../storage/item';
import type { Condition } from '../../storage/tally';
import { likestLevel } from './likestLevel';

/** Numerals, comparing and totals are more than counting. */
export type SkillWorked = Skill | 'early-number';

/** Where an activity's later levels are mainly about another of its skills: the level from which each holds. */
const FROM_LEVEL: Partial<Record<string, readonly (readonly [number, Skill])[]>> = {
  'matching-cards': [
    [6, 'visual-closure'],
    [7, 'visual-discrimination'],
    [8, 'visual-memory'],
  ],
  sorting: [
    [6, 'mental-math'],
    [8, 'executive-function'],
  ],
  counting: [[7, 'mental-math']],
  sequences: [[10, 'sequential-memory']],
  'long-line': [[7, 'strategy']],
};

const NUMBER_STRANDS: readonly string[] = Object.values(STRAND_IDS).filter((id) => id.startsWith('counting:'));

/** The main skill of a task as it was done. Her own goals have none but their names. */
export function skillWorked(condition: Condition): SkillWorked | undefined {
  const { activity, medium } = condition;
  if (activity === GAME) return 'play-and-leisure';
  if (activity === 'turning' && medium === 'tiles') return 'in-hand-manipulation';
  if (NUMBER_STRANDS.includes(activity)) return 'early-number';
  const level = condition.level ?? likestLevel(condition)?.level ?? 1;
  return FROM_LEVEL[activity]?.findLast(([from]) => from <= level)?.[1] ?? findActivity(activity)?.skills[0];
}
