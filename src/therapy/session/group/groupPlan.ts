import { iSpy } from '../../../activities/i-spy/rules';
import type { SpyDials } from '../../../activities/i-spy/levels';
import type { Supports } from '../../../game/match/supports';
import type { PresetName } from '../../../game/rules/houseRules';
import { GAME } from '../../../storage/item';
import type { Client } from '../../../storage/records/client';
import type { PlanStep } from '../../../storage/records/plan';
import { supportDials } from '../../../session/gameDials';

export const SPY = iSpy.id;
export const MOST_SPIES = iSpy.sharing?.mostSeats ?? 1;
export const SPY_MODES = ['turns', 'race', 'caller'] as const;

export interface GroupPlan {
  readonly spy: boolean;
  readonly together: (typeof SPY_MODES)[number];
  readonly goal: number;
  readonly game: boolean;
  readonly rules: PresetName;
  readonly rounds: number;
}

export const USUAL_GROUP_PLAN: GroupPlan = {
  spy: true,
  together: 'turns',
  goal: 3,
  game: true,
  rules: 'family',
  rounds: 1,
};

/** A client who is to take part, and how they are to play. */
export interface Member {
  readonly client: Client;
  /** In I Spy. */
  readonly level: number;
  readonly supports: Supports;
}

export function sharesClue({ together }: GroupPlan, seats: number): boolean {
  return iSpy.sharing?.sharesQuestion({ ...(iSpy.levels[0] as SpyDials), together }, seats) ?? false;
}

/** A race is claimed by hand, and its clue waits for nobody's scan or dwell. */
export function leftOutOfRace({ spy, together }: GroupPlan, seats: readonly Member[]): Member | undefined {
  return spy && together === 'race'
    ? seats.find(({ client }) => (client.settings.input ?? 'touch') !== 'touch')
    : undefined;
}

/** One seat's steps, which hold nothing of another's. A clue that all look for is at the lowest level among them. */
export function stepsOfSeat(plan: GroupPlan, seat: Member, seats: readonly Member[]): PlanStep[] {
  const dials = { together: plan.together, goal: plan.goal };
  const level = sharesClue(plan, seats.length) ? Math.min(...seats.map((other) => other.level)) : seat.level;
  const spy: PlanStep = { activity: SPY, level, dials, length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
  const game: PlanStep = {
    activity: GAME,
    dials: { rules: plan.rules, ...supportDials(seat.supports) },
    length: { unit: 'rounds', amount: plan.rounds },
    medium: 'screen',
  };
  return [...(plan.spy ? [spy] : []), ...(plan.game ? [game] : [])];
}
