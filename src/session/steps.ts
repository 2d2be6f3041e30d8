import * as v from 'valibot';
import { findActivity } from '../activities/catalog';
import type { Activity } from '../activities/contract';
import { dialsOf, keepSharing, nearestGrade, nearestLevel, startingLevel } from '../activities/run/grade';
import { FINDING_ITEMS } from '../activities/run/finding';
import type { Grade } from '../activities/run/run';
import { inEffect } from '../settings/own';
import { GAME, isOwn, PATH } from '../storage/item';
import type { Client } from '../storage/records/client';
import { PlanStepSchema, type PlanStep } from '../storage/records/plan';
import type { SessionItem, SessionStep } from '../storage/records/session';

type Levels = Pick<Client, 'levels'> & Partial<Pick<Client, 'settings'>>;

/** The level that was set or found for a client, or else the one that their settings start them at. */
export function ownLevel(activity: Activity, { levels, settings = {} }: Levels = { levels: {} }): number {
  return nearestLevel(activity, levels[activity.id] ?? startingLevel(activity, inEffect(settings).firstLevel));
}

/** The grade that a step is played at: where the therapist left it, else the plan's, else the client's. */
export function gradeOf(activity: Activity, step: PlanStep & Pick<SessionStep, 'reached'>, client?: Levels): Grade {
  const { level, dials } = step.reached ?? step;
  const grade = nearestGrade(activity, level ?? ownLevel(activity, client), dials);
  return keepSharing(activity, grade, nearestGrade(activity, grade.level, step.dials).changes);
}

export function storedGrade({ level, changes }: Grade): Pick<PlanStep, 'level' | 'dials'> {
  return { level, dials: changes as PlanStep['dials'] };
}

/**
 * One run of an activity at the client's own level, ten minutes of the path, or one round of the game.
 * A step of her own goals is one round too, since no count or clock uses that up: she ends it herself.
 */
export function usualStep(id: string, client?: Levels, medium: PlanStep['medium'] = 'screen'): PlanStep {
  const activity = findActivity(id);
  if (id === PATH) return { activity: id, length: { unit: 'minutes', amount: 10 }, medium: 'screen' };
  if (!activity) {
    const length = { unit: 'rounds', amount: 1 } as const;
    return { activity: id, length, medium: isOwn({ activity: id }) ? 'observed' : 'screen' };
  }
  const amount = dialsOf(activity, { level: ownLevel(activity, client) }).items;
  return { activity: id, length: { unit: 'items', amount }, medium };
}

/** One run of an activity at a level, at that level's own length. */
export function stepAt(activity: Activity, level: number, medium?: PlanStep['medium']): PlanStep {
  return { ...usualStep(activity.id, { levels: { [activity.id]: level } }, medium), level };
}

/** Finding a level in an activity, from the client's own. */
export function findingStep(activity: string): PlanStep {
  return { activity, finding: true, length: { unit: 'items', amount: FINDING_ITEMS }, medium: 'screen' };
}

/** A level is found once, with the therapist. Repeated or sent home, the step is a usual run at the client's level. */
export function withoutFinding(step: PlanStep, client?: Levels): PlanStep {
  return step.finding ? usualStep(step.activity, client) : step;
}

/** A session's steps without what happened in them. */
export function asPlanned(steps: readonly PlanStep[]): PlanStep[] {
  return steps.map((step) => v.parse(PlanStepSchema, step));
}

/** A color task cannot be played on a screen whose pips all have one color, and most ladders need the screen. */
export function canPlay({ activity, medium }: PlanStep, { settings }: Pick<Client, 'settings'>): boolean {
  const colorless = medium === 'screen' && (inEffect(settings).brightPips ?? 'off') !== 'off';
  const known = findActivity(activity);
  if (medium === 'observed') return isOwn({ activity });
  if (!known) return activity === GAME || (activity === PATH && medium === 'screen');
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

/** Whether the client plays it on a screen. The therapist scores every other step. */
export const isOnScreen = (step: PlanStep | undefined): boolean => step?.medium === 'screen';
