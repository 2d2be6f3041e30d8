import * as v from 'valibot';
import { findActivity } from '../activities/catalog';
import type { Activity } from '../activities/contract';
import { dialsOf, keepSharing, nearestGrade } from '../activities/run/grade';
import type { Grade } from '../activities/run/run';
import { inEffect } from '../settings/own';
import { GAME } from '../storage/item';
import type { Client } from '../storage/records/client';
import { PlanStepSchema, type PlanStep } from '../storage/records/plan';
import type { SessionItem, SessionStep } from '../storage/records/session';

type Levels = Pick<Client, 'levels'>;

/** The grade that a step is played at: where the therapist left it, else the plan's, else the client's. */
export function gradeOf(activity: Activity, step: PlanStep & Pick<SessionStep, 'reached'>, client?: Levels): Grade {
  const { level, dials } = step.reached ?? step;
  const grade = nearestGrade(activity, level ?? client?.levels[activity.id] ?? 1, dials);
  return keepSharing(activity, grade, nearestGrade(activity, grade.level, step.dials).changes);
}

export function storedGrade({ level, changes }: Grade): Pick<PlanStep, 'level' | 'dials'> {
  return { level, dials: changes as PlanStep['dials'] };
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

/** A color task cannot be played on a screen whose pips all have one color, and most ladders need the screen. */
export function canPlay({ activity, medium }: PlanStep, { settings }: Pick<Client, 'settings'>): boolean {
  const colorless = medium === 'screen' && (inEffect(settings).brightPips ?? 'off') !== 'off';
  const known = findActivity(activity);
  if (!known) return activity === GAME;
  return medium === 'tiles' ? known.realTiles !== undefined : !(colorless && known.needsColor);
}

/** The items that a step's length counts. Targets on a board that was cut off were never played. */
export function playedItems(items: readonly SessionItem[]): SessionItem[] {
  return items.filter((item) => !item.incomplete && item.result !== 'unfinished');
}

export function lengthLeft({ length, activeMs }: SessionStep, items: readonly SessionItem[]): SessionStep['length'] {
  const spent = { items: playedItems(items).length, minutes: activeMs / 60_000, rounds: 0 };
  return { ...length, amount: Math.max(0, length.amount - spent[length.unit]) };
}

export const isOver = ({ status }: SessionStep): boolean => status === 'done' || status === 'skipped';
