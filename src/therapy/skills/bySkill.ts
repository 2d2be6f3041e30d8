import { GAME } from '../../storage/item';
import { ACTIVITIES } from '../../activities/catalog';
import type { Skill } from '../../activities/skills';
import type { Task } from '../measures/conditions';

const GAME_SKILLS: readonly Skill[] = [
  'strategy',
  'mental-math',
  'social-skills',
  'process-skills',
  'executive-function',
  'play-and-leisure',
];

/** What works on a skill. A screen cannot train in-hand manipulation, so that is offered only with real tiles. */
export function tasksFor(skill: Skill): Task[] {
  const medium = skill === 'in-hand-manipulation' ? 'tiles' : 'screen';
  return [{ id: GAME, skills: GAME_SKILLS }, ...ACTIVITIES]
    .filter(({ skills }) => skills.includes(skill))
    .map(({ id }) => ({ activity: id, medium }));
}
