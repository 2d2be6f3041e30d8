/** Every activity, in the order of the home screen. Each activity has a folder of the same name. */
export const ACTIVITY_IDS = [
  'sorting',
  'i-spy',
  'sequences',
  'number-finding',
  'matching-cards',
  'counting',
  'colors',
  'long-line',
  'turning',
  'stacking',
  'toppling',
] as const;

export type ActivityId = (typeof ACTIVITY_IDS)[number];

/** The activities that declare `needsColor`, for the home screen, which must not load their rules. A test compares the two. */
export const COLOR_ONLY: readonly string[] = ['colors'];
