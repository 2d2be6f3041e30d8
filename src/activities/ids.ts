/** Every activity, in the order of the home screen. Each activity has a folder of the same name. */
export const ACTIVITY_IDS = [
  'sorting',
  'i-spy',
  'sequences',
  'number-finding',
  'matching-cards',
  'counting',
  'colors',
  'designs',
  'long-line',
  'turning',
  'stacking',
  'toppling',
] as const;

/**
 * Each skill that has a ladder, and the id under which plans, goals and records keep that ladder. An activity's first
 * ladder has the activity's own id, so an id without a colon means what it always has.
 */
export const LADDER_IDS = {
  'visual-discrimination': 'matching-cards:visual-discrimination',
  'visual-closure': 'matching-cards:visual-closure',
  'figure-ground': 'i-spy:figure-ground',
  'form-constancy': 'matching-cards:form-constancy',
  'visual-memory': 'matching-cards:visual-memory',
  'sequential-memory': 'sequences:sequential-memory',
  'spatial-relations': 'designs',
  'visual-scanning': 'number-finding:visual-scanning',
  'mental-math': 'counting:mental-math',
  'executive-function': 'sorting:executive-function',
} as const;

export type LadderSkill = keyof typeof LADDER_IDS;
export type ActivityId = (typeof ACTIVITY_IDS)[number] | (typeof LADDER_IDS)[LadderSkill];

export const LADDER_SKILLS = Object.keys(LADDER_IDS) as LadderSkill[];

/** The two parts of an id. An activity's first ladder has no `ladder`. */
export function partsOfId(id: string): { activity: string; ladder?: string } {
  const [activity = id, ladder] = id.split(':');
  return { activity, ladder };
}

/** The ladders that are not an activity's first, and so are not among `ACTIVITY_IDS`. */
export const MORE_LADDER_IDS = Object.values(LADDER_IDS).filter((id) => partsOfId(id).ladder);

/** The skill whose ladder this is, if it is one. */
export function skillOfLadder(id: string): LadderSkill | undefined {
  return LADDER_SKILLS.find((skill) => LADDER_IDS[skill] === id);
}

/** Where the board, the sheet and the picture lie, from this folder. */
export const folderOf = (id: string): string => id.replace(':', '/');

/** The id that a link means by an activity and its `ladder`. Each ladder has one activity, so the ladder decides. */
export function linkedId(activity: string | undefined, query: URLSearchParams): string | undefined {
  const ladder = query.get('ladder')?.trim().toLowerCase();
  if (!ladder) return activity?.toLowerCase();
  const skill = LADDER_SKILLS.find((known) => known === ladder);
  return skill && LADDER_IDS[skill];
}

/** The end of a link to an activity or its worksheet: `matching-cards?ladder=visual-closure&level=3`. */
export function linkTo(id: string, named: Readonly<Record<string, string | number>> = {}): string {
  const { activity, ladder } = partsOfId(id);
  const query = Object.entries({ ...(ladder && { ladder }), ...named }).map(([name, value]) => `${name}=${value}`);
  return query.length > 0 ? `${activity}?${query.join('&')}` : activity;
}

/** The activities that declare `needsColor`, for the home screen, which must not load their rules. A test compares the two. */
export const COLOR_ONLY: readonly string[] = ['colors'];
