import type { Supports } from '../../../game/match/supports';
import type { PresetName } from '../../../game/rules/houseRules';
import { GAME } from '../../../storage/item';
import type { Client } from '../../../storage/records/client';
import type { PlanStep } from '../../../storage/records/plan';
import { supportDials } from '../../../session/gameStep';
import { sharesClue } from './seats';

export const SPY = 'i-spy';
export const MOST_SPIES = 4;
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

export interface Seat {
  readonly client: Client;
  /** In I Spy. */
  readonly level: number;
  readonly supports: Supports;
}

/** One seat's steps, which hold nothing of another's. A clue that all look for is at the lowest level among them. */
export function stepsOfSeat(plan: GroupPlan, seat: Seat, seats: readonly Seat[]): PlanStep[] {
  const dials = { together: plan.together, goal: plan.goal };
  const level = sharesClue({ dials }, seats.length) ? Math.min(...seats.map((other) => other.level)) : seat.level;
  const spy: PlanStep = { activity: SPY, level, dials, length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
  const game: PlanStep = {
    activity: GAME,
    dials: { rules: plan.rules, ...supportDials(seat.supports) },
    length: { unit: 'rounds', amount: plan.rounds },
    medium: 'screen',
  };
  return [...(plan.spy ? [spy] : []), ...(plan.game ? [game] : [])];
}
