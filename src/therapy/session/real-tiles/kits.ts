import type { Activity, Dials, BoardLimits } from '../../../activities/contract';
import { dialsOf } from '../../../activities/run/grade';
import type { Grade } from '../../../activities/run/run';
import { seededRandom, type Random } from '../../../tiles/random';
import type { Kit } from './kit';
import { colorsKit, findingKit, matchingKit, spyKit } from './searchKits';
import { countingKit, lineKit, sequencesKit, sortingKit } from './thinkingKits';

/** A real table holds whatever the dials ask for. */
const TABLE: BoardLimits = { width: 4000, height: 3000, minSide: 48, maxTiles: 55, colors: true };

const KITS: Partial<Record<string, (dials: never, random: Random) => Kit>> = {
  sorting: sortingKit,
  'i-spy': spyKit,
  sequences: sequencesKit,
  'number-finding': findingKit,
  'matching-cards': matchingKit,
  counting: countingKit,
  colors: colorsKit,
  'long-line': lineKit,
};

export function tableDials(activity: Activity, grade: Grade): Dials {
  return activity.fit(dialsOf(activity, grade), TABLE);
}

/** Nothing for the activities that are measured by hand: see trials.ts. */
export function kitFor(activity: Activity, grade: Grade, seed: number, number: number): Kit | undefined {
  return KITS[activity.id]?.(tableDials(activity, grade) as never, seededRandom(seed, number));
}
