import { findActivity } from '../../activities/catalog';
import { inEffect } from '../../settings/own';
import { newId } from '../../storage/id';
import type { Assignment } from '../../storage/records/assignment';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { assignments } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { goTo } from '../../ui/address';
import { asPlanned, canPlay, gradeOf, storedGrade, withoutFinding } from '../../session/steps';
import { MOST_STEPS } from './links/formats';
import { newResultsKey } from './links/sealing';

/** At home every step is played on the screen, the game by rounds, and the client's own level goes with it. */
function homeStep(client: Client, planned: PlanStep): PlanStep {
  const step = { ...withoutFinding(planned, client), medium: 'screen' as const };
  const activity = findActivity(step.activity);
  return activity ? { ...step, ...storedGrade(gradeOf(activity, step, client)) } : step;
}

/** The therapist's own goals cannot be played on a screen, so they never go home. */
export function stepsForHome(client: Client, steps: readonly PlanStep[]): PlanStep[] {
  return asPlanned(steps)
    .map((step) => homeStep(client, step))
    .filter((step) => canPlay(step, client))
    .slice(0, MOST_STEPS);
}

export function assign(client: Client, steps: readonly PlanStep[]): Promise<Assignment | undefined> {
  return assignments.save({
    clientId: client.id,
    assignedAt: localTimestamp(),
    steps: stepsForHome(client, steps),
    settings: inEffect(client.settings),
    keys: { [newId()]: newResultsKey() },
    alwaysKeyed: true,
  });
}

/** The key for an assignment's link. Where two devices each made one, both choose the same once they have merged. */
export function keyOf({ keys = {} }: Assignment): string | undefined {
  return Object.values(keys).sort()[0];
}

/** Gives a key to an assignment that has none. */
export function giveKey(id: string): Promise<Assignment | undefined> {
  return assignments.update(id, (saved) => (keyOf(saved) ? {} : { keys: { [newId()]: newResultsKey() } }));
}

export const removeAssignment = (id: string): Promise<unknown> => assignments.update(id, { removed: true });

/** A client's assignments that have not been removed, newest first. */
export async function assignmentsOf(clientId: string): Promise<Assignment[]> {
  return (await assignments.ofClient(clientId))
    .filter(({ removed }) => !removed)
    .sort((a, b) => Date.parse(b.assignedAt) - Date.parse(a.assignedAt));
}

export function openHandout(assignment: Assignment | undefined): void {
  if (assignment) goTo(`/practice/handout/${assignment.id}`);
}
