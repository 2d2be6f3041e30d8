import { LADDER_IDS, type ActivityId } from '../../activities/ids';
import { findingStep, usualStep } from '../../session/steps';
import { GAME, PATH } from '../../storage/item';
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
  levels: (['visual-discrimination', 'visual-scanning', 'visual-memory'] as const).map((skill) =>
    findingStep(LADDER_IDS[skill]),
  ),
  scanning: [items('number-finding', 12), items('i-spy', 12), items('sorting', 8)],
  leftSide: [
    items('number-finding', 18, { dials: { anchor: 'left' } }),
    items('i-spy', 12),
    items('number-finding', 18),
  ],
  perception: [items('matching-cards', 12), items('turning', 6), items('sequences', 8)],
  closure: [items(LADDER_IDS['visual-closure'], 10), items(LADDER_IDS['form-constancy'], 10), items('designs', 12)],
  memory: [items(LADDER_IDS['visual-memory'], 8), items(LADDER_IDS['sequential-memory'], 8)],
  hands: [items('turning', 3, REAL), items('stacking', 3, REAL), items('toppling', 2, REAL)],
  numbers: [items('counting', 8), items('colors', 8), items('long-line', 8)],
  path: [usualStep(PATH), usualStep('hen-race')],
  planning: [items('sorting', 12), items('sequences', 8), round],
  turns: [items('long-line', 6), round],
} satisfies Record<string, PlanStep[]>;

export type Aim = keyof typeof READY_MADE;
export const AIMS = Object.keys(READY_MADE) as Aim[];
