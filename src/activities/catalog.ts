import { colors } from './colors/rules';
import type { Activity } from './contract';
import { counting } from './counting/rules';
import { iSpy } from './i-spy/rules';
import { ACTIVITY_IDS, type ActivityId } from './ids';
import { numberFinding } from './number-finding/rules';
import { sorting } from './sorting/rules';
import { sequences } from './sequences/rules';
import { matchingCards } from './matching-cards/rules';
import { longLine } from './long-line/rules';
import { stacking } from './stacking/rules';
import { toppling } from './toppling/rules';
import { turning } from './turning/rules';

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
};

/** The rules of every activity. Boards and sheets are loaded apart, so this runs without a browser. */
export const ACTIVITIES: readonly Activity[] = ACTIVITY_IDS.map((id) => BY_ID[id]);

export function findActivity(id: string | undefined): Activity | undefined {
  return ACTIVITIES.find((activity) => activity.id === id);
}
