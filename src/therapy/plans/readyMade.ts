import type { ActivityId } from '../../activities/ids';
import { GAME } from '../../storage/item';
import type { PlanStep } from '../../storage/records/plan';

const items = (activity: ActivityId, amount: number, more?: Partial<PlanStep>): PlanStep => ({
  activity,
  length: { unit: 'items', amount },
  medium: 'screen',
  ...more,
});
const round: PlanStep = { activity: GAME, length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
const REAL = { medium: 'tiles' } as const;

/** Plans for common aims. A step without a level is played at the client's own. */
export const READY_MADE = {
  first: [items('i-spy', 6), items('matching-cards', 6), items('toppling', 2)],
  scanning: [items('number-finding', 12), items('i-spy', 12), items('sorting', 8)],
  leftSide: [
    items('number-finding', 18, { dials: { anchor: 'left' } }),
    items('i-spy', 12),
    items('number-finding', 18),
  ],
  perception: [items('matching-cards', 12), items('turning', 6), items('sequences', 8)],
  hands: [items('turning', 3, REAL), items('stacking', 3, REAL), items('toppling', 2, REAL)],
  numbers: [items('counting', 8), items('colors', 8), items('long-line', 8)],
  planning: [items('sorting', 12), items('sequences', 8), round],
  turns: [items('long-line', 6), round],
} satisfies Record<string, PlanStep[]>;

export type Aim = keyof typeof READY_MADE;
export const AIMS = Object.keys(READY_MADE) as Aim[];
