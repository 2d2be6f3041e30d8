import { colors } from './colors/rules';
import type { Activity } from './contract';
import { counting } from './counting/rules';
import { iSpy } from './i-spy/rules';
import { ACTIVITY_IDS, LADDER_IDS, STRAND_IDS, type ActivityId } from './ids';
import { numberFinding } from './number-finding/rules';
import { sorting } from './sorting/rules';
import { sequences } from './sequences/rules';
import { matchingCards } from './matching-cards/rules';
import { longLine } from './long-line/rules';
import { stacking } from './stacking/rules';
import { toppling } from './toppling/rules';
import { turning } from './turning/rules';
import { visualDiscrimination } from './matching-cards/visual-discrimination/rules';
import { visualClosure } from './matching-cards/visual-closure/rules';
import { figureGround } from './i-spy/figure-ground/rules';
import { formConstancy } from './matching-cards/form-constancy/rules';
import { visualMemory } from './matching-cards/visual-memory/rules';
import { sequentialMemory } from './sequences/sequential-memory/rules';
import { designs } from './designs/rules';
import { visualScanning } from './number-finding/visual-scanning/rules';
import { mentalMath } from './counting/mental-math/rules';
import { executiveFunction } from './sorting/executive-function/rules';
import { seeingHowMany } from './counting/seeing-how-many/rules';
import { countingOut } from './counting/counting-out/rules';
import { numerals } from './counting/numerals/rules';
import { comparing } from './counting/comparing/rules';
import { partsAndTotals } from './counting/parts-and-totals/rules';
import { colorNames } from './colors/color-names/rules';
import { firstGame } from './long-line/first-game/rules';
import { henRace } from './hen-race/rules';

const BY_ID: Record<ActivityId, Activity> = {
  sorting,
  'i-spy': iSpy,
  sequences,
  'number-finding': numberFinding,
  'matching-cards': matchingCards,
  counting,
  colors,
  'long-line': longLine,
  turning,
  stacking,
  toppling,
  'matching-cards:visual-discrimination': visualDiscrimination,
  'matching-cards:visual-closure': visualClosure,
  'i-spy:figure-ground': figureGround,
  'matching-cards:form-constancy': formConstancy,
  'matching-cards:visual-memory': visualMemory,
  'sequences:sequential-memory': sequentialMemory,
  designs,
  'number-finding:visual-scanning': visualScanning,
  'counting:mental-math': mentalMath,
  'sorting:executive-function': executiveFunction,
  'counting:seeing-how-many': seeingHowMany,
  'counting:counting-out': countingOut,
  'counting:numerals': numerals,
  'counting:comparing': comparing,
  'counting:parts-and-totals': partsAndTotals,
  'colors:color-names': colorNames,
  'long-line:first-game': firstGame,
  'hen-race': henRace,
};

/** The rules of every activity. Boards and sheets are loaded apart, so this runs without a browser. */
export const ACTIVITIES: readonly Activity[] = ACTIVITY_IDS.map((id) => BY_ID[id]);

/** The ladder of each skill that has one. A ladder keeps the same contract as an activity. */
export const LADDERS: readonly Activity[] = Object.values(LADDER_IDS).map((id) => BY_ID[id]);

/** The ladder of each strand of a child's path. */
export const STRAND_LADDERS: readonly Activity[] = Object.values(STRAND_IDS).map((id) => BY_ID[id]);

/** All that a plan, a goal or a link can name. */
export const ACTIVITIES_AND_LADDERS: readonly Activity[] = [...new Set([...ACTIVITIES, ...LADDERS, ...STRAND_LADDERS])];

export function findActivity(id: string | undefined): Activity | undefined {
  return ACTIVITIES_AND_LADDERS.find((activity) => activity.id === id);
}
