import { LADDER_SKILLS } from './ids';

/** The skills that have no ladder of their own. */
export const OTHER_SKILLS = [
  'manual-dexterity',
  'in-hand-manipulation',
  'fine-motor-control',
  'strategy',
  'sequencing',
  'attention',
  'color-recognition',
  'counting-to-nine',
  'social-skills',
  'process-skills',
  'play-and-leisure',
] as const;

export const SKILLS = [...LADDER_SKILLS, ...OTHER_SKILLS];

export type Skill = (typeof SKILLS)[number];
