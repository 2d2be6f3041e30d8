import * as v from 'valibot';
import type { Seat } from '../../../session/session';
import { newId } from '../../../storage/id';
import { listLocal, readLocalOr, removeLocal, writeLocal } from '../../../storage/local';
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

/** Adds what was played between two states of a seat to the day on which it began. A day exists once it has an item. */
export function keepPractice(plan: HomePlan, before: Seat, after: Seat): void {
  if (after.items.length === 0 || (after.items === before.items && after.record === before.record)) return;
  const { startedAt } = after.record;
  const date = startedAt.slice(0, 10);
  const day = practiceOn(plan.id, date);

  const steps = after.record.steps.map(({ status, activeMs }, at) => {
    const kept = day?.steps[at] ?? { status: 'waiting', activeMs: 0 };
    // Time before the first item is added along with that item.
    const added = activeMs - (before.items.length > 0 ? (before.record.steps[at]?.activeMs ?? 0) : 0);
    const stays = kept.status === 'done' || status === 'waiting';
    return { status: stays ? kept.status : status, activeMs: kept.activeMs + added };
  });
  const items = [...new Map([...(day?.items ?? []), ...after.items].map((item) => [item.id, item])).values()];
  const times = [startedAt, ...(day ? [day.endedAt] : []), ...after.items.map(({ time }) => time)];
  const next = v.parse(PracticeDaySchema, {
    id: day?.id ?? newId(),
    startedAt: day?.startedAt ?? startedAt,
    endedAt: times.reduce((latest, time) => (Date.parse(time) > Date.parse(latest) ? time : latest)),
    steps,
    items,
  });
  writeLocal(daysKey(plan.id) + date, pack(JSON.stringify(next)));
}
