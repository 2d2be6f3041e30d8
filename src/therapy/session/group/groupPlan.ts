import * as v from 'valibot';
import { ACTIVITIES, findActivity } from '../../../activities/catalog';
import type { Activity } from '../../../activities/contract';
import { iSpy } from '../../../activities/i-spy/rules';
import { DIALS, type SpyDials } from '../../../activities/i-spy/levels';
import { nearestLevel } from '../../../activities/run/grade';
import type { Supports } from '../../../game/match/supports';
import { PRESET_NAMES } from '../../../game/rules/houseRules';
import { supportDials } from '../../../session/gameDials';
import { ownLevel, stepAt, usualStep } from '../../../session/steps';
import { GAME, OWN } from '../../../storage/item';
import type { Client } from '../../../storage/records/client';
import type { PlanStep } from '../../../storage/records/plan';

export const GROUP_KINDS = ['screen', 'tiles', 'goals'] as const;
export const SPY_MODES = ['turns', 'race', 'caller'] as const;
export const ROUNDS = [1, 2, 3, 5];
export const TILE_ACTIVITIES = ACTIVITIES.filter(({ realTiles }) => realTiles);

const GroupPlanSchema = v.object({
  kind: v.fallback(v.picklist(GROUP_KINDS), 'screen'),
  spy: v.fallback(v.boolean(), true),
  together: v.fallback(v.picklist(SPY_MODES), 'turns'),
  goal: v.fallback(v.picklist(DIALS.goal), 3),
  game: v.fallback(v.boolean(), true),
  rules: v.fallback(v.picklist(PRESET_NAMES), 'family'),
  rounds: v.fallback(v.picklist(ROUNDS), 1),
  /** With real tiles. Level 0 is the lowest of the members' own. */
  activity: v.fallback(v.picklist(TILE_ACTIVITIES.map(({ id }) => id)), iSpy.id),
  level: v.fallback(v.number(), 0),
  thenGoals: v.fallback(v.boolean(), false),
});

export type GroupPlan = v.InferOutput<typeof GroupPlanSchema>;

/** A saved group's plan. Whatever it lacks is as usual. */
export const planFrom = (saved: object = {}): GroupPlan => v.parse(GroupPlanSchema, saved);

/** A client who is to take part, and how they are to play. */
export interface Member {
  readonly client: Client;
  /** In I Spy. */
  readonly level: number;
  readonly supports: Supports;
  readonly hasOwnGoals: boolean;
}

export const tileActivityOf = ({ activity }: GroupPlan): Activity => findActivity(activity) ?? iSpy;

export const talliesGoals = ({ kind, thenGoals }: GroupPlan): boolean => kind === 'goals' || thenGoals;

export function sharesClue({ together }: GroupPlan, seats: number): boolean {
  return iSpy.sharing?.sharesQuestion({ ...(iSpy.levels[0] as SpyDials), together }, seats) ?? false;
}

/** A clue that all look for is at the lowest level among them. */
function stepsOnScreen(plan: GroupPlan, seat: Member, seats: readonly Member[]): PlanStep[] {
  const dials = { together: plan.together, goal: plan.goal };
  const level = sharesClue(plan, seats.length) ? Math.min(...seats.map((other) => other.level)) : seat.level;
  const spy: PlanStep = { activity: iSpy.id, level, dials, length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
  const game: PlanStep = {
    activity: GAME,
    dials: { rules: plan.rules, ...supportDials(seat.supports) },
    length: { unit: 'rounds', amount: plan.rounds },
    medium: 'screen',
  };
  return [...(plan.spy ? [spy] : []), ...(plan.game ? [game] : [])];
}

/** The tiles are laid out once, so all work at one level. */
function stepWithTiles(plan: GroupPlan, seats: readonly Member[]): PlanStep {
  const activity = tileActivityOf(plan);
  const level = plan.level || Math.min(...seats.map(({ client }) => ownLevel(activity, client)));
  return stepAt(activity, nearestLevel(activity, level), 'tiles');
}

/** Each seat's steps, which hold nothing of another's. */
export function partsOf(plan: GroupPlan, seats: readonly Member[]): { client: Client; steps: PlanStep[] }[] {
  const goals = talliesGoals(plan) && seats.some(({ hasOwnGoals }) => hasOwnGoals);
  return seats.map((seat) => ({
    client: seat.client,
    steps: [
      ...(plan.kind === 'screen' ? stepsOnScreen(plan, seat, seats) : []),
      ...(plan.kind === 'tiles' ? [stepWithTiles(plan, seats)] : []),
      ...(goals ? [usualStep(OWN, seat.client)] : []),
    ],
  }));
}
