export const SKILLS = [
  'visual-discrimination',
  'spatial-relations',
  'visual-closure',
  'figure-ground',
  'visual-scanning',
  'manual-dexterity',
  'in-hand-manipulation',
  'fine-motor-control',
  'strategy',
  'sequencing',
  'memory',
  'attention',
  'mental-math',
  'color-recognition',
  'counting-to-nine',
  'social-skills',
  'process-skills',
  'executive-function',
  'play-and-leisure',
] as const;

export type Skill = (typeof SKILLS)[number];
