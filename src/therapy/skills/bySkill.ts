import { ACTIVITIES, findActivity } from '../../activities/catalog';
import type { Activity } from '../../activities/contract';
import { LADDER_IDS, type ActivityId } from '../../activities/ids';
import type { Skill } from '../../activities/skills';
import { ownLevel, stepAt, usualStep } from '../../session/steps';
import { GAME } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';

const GAME_SKILLS: readonly Skill[] = ['strategy', 'social-skills', 'process-skills', 'play-and-leisure'];

/** The levels at which an activity really asks for a skill, where that is not all of them. */
const ASKED_AT: { [Worked in Skill]?: Partial<Record<ActivityId, readonly [from: number, to: number]>> } = {
  'manual-dexterity': { turning: [3, 8], stacking: [2, 10], toppling: [3, 10] },
  'in-hand-manipulation': { turning: [1, 8] },
  'fine-motor-control': { turning: [4, 8], stacking: [2, 10], toppling: [3, 10] },
  strategy: { 'long-line': [7, 10] },
  sequencing: { sequences: [3, 9], 'long-line': [2, 10] },
  attention: { 'i-spy': [4, 10], 'number-finding': [2, 10], 'matching-cards': [4, 7], counting: [4, 6] },
  'color-recognition': { sorting: [4, 5], 'i-spy': [1, 4] },
  'counting-to-nine': { sequences: [5, 7], counting: [1, 5] },
  'process-skills': { sorting: [4, 10], toppling: [4, 10] },
};

/** The skill's ladder, if it has one. */
export function ladderOf(skill: Skill): Activity | undefined {
  const ids: Partial<Record<Skill, string>> = LADDER_IDS;
  return findActivity(ids[skill]);
}

/**
 * What works on a skill that has no ladder, each at the level nearest the client's own that asks for the skill.
 * A screen cannot train in-hand manipulation, so that is offered only with real tiles.
 */
export function stepsFor(skill: Skill, client?: Client): PlanStep[] {
  const medium = skill === 'in-hand-manipulation' ? 'tiles' : 'screen';
  const steps = ACTIVITIES.filter(({ skills }) => skills.includes(skill)).map((activity): PlanStep => {
    const [from, to] = ASKED_AT[skill]?.[activity.id] ?? [1, activity.levels.length];
    return stepAt(activity, Math.max(from, Math.min(to, ownLevel(activity, client))), medium);
  });
  return GAME_SKILLS.includes(skill) ? [usualStep(GAME), ...steps] : steps;
}
