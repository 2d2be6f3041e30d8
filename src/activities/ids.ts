/** Every activity, in the order of the home screen. Each has a folder of the same name. */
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

/** With pips of one color, there is nothing left of these. */
export const COLOR_ONLY: readonly string[] = ['colors'];
