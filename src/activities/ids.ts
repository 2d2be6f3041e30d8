/** Every activity, in the order of the home screen. Each activity has a folder of the same name. */
export const ACTIVITY_IDS = [
  'sorting',
  'i-spy',
  'sequences',
  'number-finding',
  'matching-cards',
  'counting',
  'colors',
  'hen-race',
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

/** Each strand of a child's path, and the id of the ladder that holds its milestones. */
export const STRAND_IDS = {
  'seeing-how-many': 'counting:seeing-how-many',
  'counting-out': 'counting:counting-out',
  numerals: 'counting:numerals',
  comparing: 'counting:comparing',
  'parts-and-totals': 'counting:parts-and-totals',
  'color-names': 'colors:color-names',
  'first-game': 'long-line:first-game',
} as const;

export type LadderSkill = keyof typeof LADDER_IDS;
export type Strand = keyof typeof STRAND_IDS;
export type ActivityId = (typeof ACTIVITY_IDS)[number] | (typeof LADDER_IDS)[LadderSkill] | (typeof STRAND_IDS)[Strand];

export const LADDER_SKILLS = Object.keys(LADDER_IDS) as LadderSkill[];
export const STRANDS = Object.keys(STRAND_IDS) as Strand[];

const IDS_BY_LADDER = new Map(Object.entries({ ...LADDER_IDS, ...STRAND_IDS }));

/** The two parts of an id. An activity's first ladder has no `ladder`. */
export function partsOfId(id: string): { activity: string; ladder?: string } {
  const [activity = id, ladder] = id.split(':');
  return { activity, ladder };
}

/** The ladders that are not an activity's first, and so are not among `ACTIVITY_IDS`. */
export const MORE_LADDER_IDS = [...IDS_BY_LADDER.values()].filter((id) => partsOfId(id).ladder);

/** The skill whose ladder this is, if it is one. */
export function skillOfLadder(id: string): LadderSkill | undefined {
  return LADDER_SKILLS.find((skill) => LADDER_IDS[skill] === id);
}

/** The strand whose ladder this is, if it is one. */
export function strandOfLadder(id: string): Strand | undefined {
  return STRANDS.find((strand) => STRAND_IDS[strand] === id);
}

/** Whether the id is a skill's ladder or a strand's. */
export const isLadder = (id: string): boolean => Boolean(skillOfLadder(id) ?? strandOfLadder(id));

/** Where the board, the sheet and the picture lie, from this folder. */
export const folderOf = (id: string): string => id.replace(':', '/');

/** The id that a link means by an activity and its `ladder`. Each ladder has one activity, so the ladder decides. */
export function linkedId(activity: string | undefined, query: URLSearchParams): string | undefined {
  const ladder = query.get('ladder')?.trim().toLowerCase();
  return ladder ? IDS_BY_LADDER.get(ladder) : activity?.toLowerCase();
}

/** The end of a link to an activity or its worksheet: `matching-cards?ladder=visual-closure&level=3`. */
export function linkTo(id: string, named: Readonly<Record<string, string | number>> = {}): string {
  const { activity, ladder } = partsOfId(id);
  const query = Object.entries({ ...(ladder && { ladder }), ...named }).map(([name, value]) => `${name}=${value}`);
  return query.length > 0 ? `${activity}?${query.join('&')}` : activity;
}

/** The activities that declare `needsColor`, for the home screen, which must not load their rules. A test compares the two. */
export const COLOR_ONLY: readonly string[] = ['colors'];
