import * as v from 'valibot';
import { newId } from '../../../storage/id';
import { listLocal, readLocalOr, removeLocal, writeLocal } from '../../../storage/local';
import type { SessionItem } from '../../../storage/records/session';
import { localTimestamp } from '../../../storage/time';
import { pack, unpack } from '../links/code';
import { HomePlanSchema, PracticeDaySchema, type HomePlan, type PracticeDay } from '../links/formats';

// A family's practice is kept apart from the device's clients, in local storage, where a write is done at once.

const PLANS = 'practice/plan/';
const daysKey = (planId: string): string => `practice/day/${planId}/`;

const StoredPlanSchema = v.nullable(v.object({ version: v.literal(1), plan: HomePlanSchema }));

/** Packed, so that a year of days fits. */
const StoredDaySchema = v.nullable(
  v.pipe(
    v.string(),
    v.transform((code) => JSON.parse(unpack(code, Infinity)) as unknown),
    PracticeDaySchema,
  ),
);

const keysUnder = (start: string): string[] => listLocal(start).filter((key) => !key.endsWith('/set-aside'));

export function keepPlan(plan: HomePlan): void {
  writeLocal(PLANS + plan.id, { version: 1, plan });
}

export function keptPlan(id: string): HomePlan | undefined {
  return readLocalOr(PLANS + id, StoredPlanSchema, null)?.plan;
}

/** Newest first. */
export function keptPlans(): HomePlan[] {
  return keysUnder(PLANS)
    .flatMap((key) => keptPlan(key.slice(PLANS.length)) ?? [])
    .sort((a, b) => Date.parse(b.assignedAt) - Date.parse(a.assignedAt));
}

export function forgetPlan(id: string): void {
  for (const key of [...listLocal(daysKey(id)), PLANS + id]) removeLocal(key);
}

export function today(): string {
  return localTimestamp().slice(0, 10);
}

/** The days with practice, as YYYY-MM-DD, oldest first. */
export function practicedDates(planId: string): string[] {
  return keysUnder(daysKey(planId))
    .map((key) => key.slice(-10))
    .sort();
}

export function practiceOn(planId: string, date: string): PracticeDay | undefined {
  return readLocalOr(daysKey(planId) + date, StoredDaySchema, null) ?? undefined;
}

export function practiceDays(planId: string): PracticeDay[] {
  return practicedDates(planId).flatMap((date) => practiceOn(planId, date) ?? []);
}

export interface Progress {
  /** Each takes the place of any with its id. */
  items?: readonly SessionItem[];
  /** Playing time since the last report. */
  ms?: number;
  done?: boolean;
}

/** Adds to the day on which the step was begun. A day exists once it has an item. */
export function noteProgress(plan: HomePlan, step: number, begunAt: string, progress: Progress): void {
  const { items = [], ms = 0, done = false } = progress;
  const date = begunAt.slice(0, 10);
  const day = practiceOn(plan.id, date);
  if (!day && items.length === 0) return;

  const all = [...(day?.items ?? []), ...items.map((item) => ({ ...item, step }))];
  const steps = plan.steps.map((_, at) => {
    const before = day?.steps[at] ?? { status: 'waiting', activeMs: 0 };
    if (at !== step) return before;
    return {
      status: done || before.status === 'done' ? 'done' : 'started',
      activeMs: before.activeMs + Math.round(ms),
    };
  });
  const next = v.parse(PracticeDaySchema, {
    id: day?.id ?? newId(),
    startedAt: day?.startedAt ?? begunAt,
    endedAt: localTimestamp(),
    steps,
    items: [...new Map(all.map((item) => [item.id, item])).values()],
  });
  writeLocal(daysKey(plan.id) + date, pack(JSON.stringify(next)));
}
