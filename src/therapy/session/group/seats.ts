import type { Activity } from '../../../activities/contract';
import type { RunPlan } from '../../../activities/run/run';
import { HENS } from '../../../game/match/hens';
import type { PlanStep } from '../../../storage/records/plan';
import { ownHens } from '../../clients/ownHens';
import { gradeOf } from '../../../session/steps';
import type { Members } from '../sitting';

/** Those who look for the same clue share its level. */
export function sharesClue({ dials }: Pick<PlanStep, 'dials'>, people: number): boolean {
  return dials?.together === 'race' || (dials?.together === 'caller' && people > 2);
}

/** Each member's own grade for a step, from their own record. How the group plays is the same for all. */
export function seatGrades(activity: Activity, members: Members, at: number): NonNullable<RunPlan['seats']> {
  const hens = ownHens(members.map(({ client }) => client)).map((hen) => HENS.indexOf(hen));
  return members.flatMap(({ client, record }, seat) => {
    const step = record.steps[at];
    if (!step) return [];
    const { level, changes } = gradeOf(activity, step, client);
    const { together = 'turns', goal = 3 } = step.dials ?? {};
    return [{ name: client.name, hen: hens[seat], level, changes: { ...changes, together, goal } }];
  });
}
