import * as v from 'valibot';
import { findActivity } from '../../activities/catalog';
import { COLOR_ONLY } from '../../activities/ids';
import { nearestGrade } from '../../activities/run/grade';
import type { Assignment } from '../../storage/records/assignment';
import type { Client } from '../../storage/records/client';
import { PlanStepSchema, type PlanStep } from '../../storage/records/plan';
import { assignments } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { goTo } from '../../ui/address';
import { MOST_STEPS } from './links/formats';

/** At home every step is played on the screen, the game by rounds, and the client's own level goes with it. */
function homeStep(client: Client, planned: PlanStep): PlanStep {
  const step = { ...v.parse(PlanStepSchema, planned), medium: 'screen' as const };
  const activity = findActivity(step.activity);
  if (!activity) return step.length.unit === 'rounds' ? step : { ...step, length: { unit: 'rounds', amount: 1 } };
  const { level, changes } = nearestGrade(activity, step.level ?? client.levels[activity.id] ?? 1, step.dials);
  return { ...step, level, dials: changes as PlanStep['dials'] };
}

export function stepsForHome(client: Client, steps: readonly PlanStep[]): PlanStep[] {
  const seesColors = (client.settings.brightPips ?? 'off') === 'off';
  return steps
    .filter((step) => seesColors || !COLOR_ONLY.includes(step.activity))
    .slice(0, MOST_STEPS)
    .map((step) => homeStep(client, step));
}

export function assign(client: Client, steps: readonly PlanStep[]): Promise<Assignment | undefined> {
  return assignments.save({
    clientId: client.id,
    assignedAt: localTimestamp(),
    steps: stepsForHome(client, steps),
    settings: client.settings,
  });
}

export function openHandout(assignment: Assignment | undefined): void {
  if (assignment) goTo(`/practice/handout/${assignment.id}`);
}
