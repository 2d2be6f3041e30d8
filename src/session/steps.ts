import * as v from 'valibot';
import { findActivity } from '../activities/catalog';
import type { Activity } from '../activities/contract';
import { COLOR_ONLY } from '../activities/ids';
import { dialsOf, nearestGrade } from '../activities/run/grade';
import type { Grade, RunPlan } from '../activities/run/run';
import { newId } from '../storage/id';
import { GAME } from '../storage/item';
import type { Client } from '../storage/records/client';
import { PlanStepSchema, type PlanStep } from '../storage/records/plan';
import type { SessionStep } from '../storage/records/session';

type Levels = Pick<Client, 'levels'>;

/** The grade that a step is played at: where the therapist left it, else the plan's, else the client's. */
export function gradeOf(activity: Activity, step: PlanStep & Pick<SessionStep, 'reached'>, client?: Levels): Grade {
  const { level, dials } = step.reached ?? step;
  return nearestGrade(activity, level ?? client?.levels[activity.id] ?? 1, dials);
}

export function storedGrade({ level, changes }: Grade): Pick<PlanStep, 'level' | 'dials'> {
  return { level, dials: changes as PlanStep['dials'] };
}

export function runPlanOf(activity: Activity, grade: Grade, length: PlanStep['length'], seed: number): RunPlan {
  const items = { items: length.amount, minutes: Infinity, rounds: undefined }[length.unit];
  // Boards that hold several items are sized by this dial, so that the run comes out even.
  const changes = items && activity.dials.items.includes(items) ? { ...grade.changes, items } : grade.changes;
  return { level: grade.level, changes, activity, runId: newId(), seed, items };
}

/** One run of an activity at the client's own level, or one round of the game. */
export function usualStep(id: string, client?: Levels, medium: PlanStep['medium'] = 'screen'): PlanStep {
  const activity = findActivity(id);
  if (!activity) return { activity: id, length: { unit: 'rounds', amount: 1 }, medium: 'screen' };
  const amount = dialsOf(activity, { level: client?.levels[id] ?? 1 }).items;
  return { activity: id, length: { unit: 'items', amount }, medium };
}

/** A session's steps without what happened in them. */
export function asPlanned(steps: readonly PlanStep[]): PlanStep[] {
  return steps.map((step) => v.parse(PlanStepSchema, step));
}

/** A color task cannot be played on a screen whose pips all have one color. */
export function canPlay({ activity, medium }: PlanStep, { settings }: Pick<Client, 'settings'>): boolean {
  const colorless = medium === 'screen' && (settings.brightPips ?? 'off') !== 'off';
  return activity === GAME || (findActivity(activity) !== undefined && !(colorless && COLOR_ONLY.includes(activity)));
}

export function without<Step>(steps: readonly Step[], at: number): Step[] {
  return steps.filter((_, index) => index !== at);
}

export function moved<Step>(steps: readonly Step[], from: number, to: number): Step[] {
  const rest = without(steps, from);
  return [...rest.slice(0, to), ...steps.slice(from, from + 1), ...rest.slice(to)];
}
