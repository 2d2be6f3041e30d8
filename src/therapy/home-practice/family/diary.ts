import * as v from 'valibot';
import type { Seat } from '../../../session/session';
import { isSame } from '../../../storage/cells';
import { newId } from '../../../storage/id';
import { listLocal, readLocalOr, removeLocal, writeLocal } from '../../../storage/local';
import { localTimestamp } from '../../../storage/time';
import { checksumOf, pack, unpack } from '../links/code';
import { HomePlanSchema, PracticeDaySchema, type HomePlan, type PracticeDay } from '../links/formats';
import { isUncollected, joinDays } from './days';
import { TO_MAIL } from './toMail';

// A family's practice is kept apart from the device's clients, in local storage, where a write is done at once.

const PLANS = 'practice/plan/';
const daysKey = (planId: string): string => `practice/day/${planId}/`;
const sentKey = (planId: string): string => `practice/sent/${planId}`;
const mailKey = (planId: string): string => `practice/mail/${planId}`;

const MailSchema = v.object({
  version: v.literal(1),
  /** Random, so that this browser's letters never replace another's. */
  sender: v.string(),
  /** The hub had the plan's mailbox when it was last asked. */
  open: v.boolean(),
  /** For each day that waits in the mailbox, by its mark, the date on which it went. */
  waiting: v.record(v.string(), v.string()),
});
export type Mail = v.InferOutput<typeof MailSchema>;

const SentSchema = v.nullable(v.object({ version: v.literal(1), marks: v.array(v.string()) }));
const StoredPlanSchema = v.nullable(v.object({ version: v.literal(1), plan: HomePlanSchema }));

/** Packed, so that a year of days fits. */
const StoredDaySchema = v.nullable(
  v.pipe(
    v.string(),
    v.transform((code) => JSON.parse(unpack(code)) as unknown),
    PracticeDaySchema,
  ),
);

const keysUnder = (start: string): string[] => listLocal(start).filter((key) => !key.endsWith('/set-aside'));

/** An older link has no key, and must not take away the one that a newer link brought. */
export function keepPlan(plan: HomePlan): void {
  writeLocal(PLANS + plan.id, { version: 1, plan: { ...plan, key: plan.key ?? keptPlan(plan.id)?.key } });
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
  for (const key of [...listLocal(daysKey(id)), sentKey(id), mailKey(id), TO_MAIL + id, PLANS + id]) removeLocal(key);
}

export function today(): string {
  return localTimestamp().slice(0, 10);
}

/**
 * The keys of a plan's days, oldest first. A key ends in its date. A day that was carried over from a browser, onto a
 * date that had one already, also has its id: it may have been sent under that id, and so must stay apart.
 */
const dayKeys = (planId: string): string[] => keysUnder(daysKey(planId)).sort();

const dateOf = (planId: string, key: string): string => key.slice(daysKey(planId).length).slice(0, 10);
const datesOf = (planId: string, keys: string[]): string[] => [...new Set(keys.map((key) => dateOf(planId, key)))];
const dayAt = (key: string): PracticeDay | undefined => readLocalOr(key, StoredDaySchema, null) ?? undefined;

/** The days with practice, as YYYY-MM-DD, oldest first. */
export function practicedDates(planId: string): string[] {
  return datesOf(planId, dayKeys(planId));
}

export function practiceOn(planId: string, date: string): PracticeDay[] {
  return keysUnder(daysKey(planId) + date).flatMap((key) => dayAt(key) ?? []);
}

/** A day's mark changes whenever the day does, and is read without unpacking it. */
const markAt = (key: string): string => checksumOf(readLocalOr(key, v.string(), ''));
const sentMarks = (planId: string): string[] => readLocalOr(sentKey(planId), SentSchema, null)?.marks ?? [];

export interface KeptDay {
  day: PracticeDay;
  mark: string;
  sent: boolean;
}

/** Oldest first. */
export function keptDays(planId: string): KeptDay[] {
  const sent = new Set(sentMarks(planId));
  return dayKeys(planId).flatMap((key) => {
    const [day, mark] = [dayAt(key), markAt(key)];
    return day ? [{ day, mark, sent: sent.has(mark) }] : [];
  });
}

/** A day that is unpacked only if it is wanted. */
export interface MarkedDay {
  date: string;
  mark: string;
  /** Undefined if the day has changed since it gave its mark. */
  read(): PracticeDay | undefined;
}

export function markedDays(planId: string): MarkedDay[] {
  return dayKeys(planId).map((key) => {
    const mark = markAt(key);
    return { date: dateOf(planId, key), mark, read: () => (markAt(key) === mark ? dayAt(key) : undefined) };
  });
}

export const mailOf = (planId: string): Mail | null => readLocalOr(mailKey(planId), v.nullable(MailSchema), null);

/** Notes what the hub has said, unless the plan was removed meanwhile. */
export function keepMail(planId: string, mail: Mail): void {
  if (!keptPlan(planId)) return;
  writeLocal(mailKey(planId), mail);
  if (unsentDates(planId).length > 0) writeLocal(TO_MAIL + planId, true);
  else removeLocal(TO_MAIL + planId);
}

/** The dates with play that has not been sent, by hand or through the hub, oldest first. */
export function unsentDates(planId: string): string[] {
  const mailed = Object.entries(mailOf(planId)?.waiting ?? {}).filter(([, date]) => !isUncollected(date, today()));
  const sent = new Set([...sentMarks(planId), ...mailed.map(([mark]) => mark)]);
  const unsent = dayKeys(planId).filter((key) => !sent.has(markAt(key)));
  return datesOf(planId, unsent);
}

/** A day that has been played on since it gave its mark stays unsent. */
export function markSent(planId: string, marks: readonly string[]): void {
  const sent = new Set([...sentMarks(planId), ...marks]);
  const current = dayKeys(planId).map(markAt);
  writeLocal(sentKey(planId), { version: 1, marks: current.filter((mark) => sent.has(mark)) });
}

/** Takes in a day from another browser, joined with the copy of it that is here, if there is one. */
export function keepDay(planId: string, day: PracticeDay, sent: boolean): void {
  const first = daysKey(planId) + day.startedAt.slice(0, 10);
  const keys = keysUnder(first);
  const key = keys.find((one) => dayAt(one)?.id === day.id) ?? (keys.includes(first) ? `${first}/${day.id}` : first);
  const kept = dayAt(key);
  const joined = kept ? joinDays(kept, day) : day;
  if (!isSame(joined, kept)) writeLocal(key, pack(JSON.stringify(joined)));
  if (sent && isSame(joined, day)) markSent(planId, [markAt(key)]);
}

/** Adds what was played between two states of a seat to the day on which it began. A day exists once it has an item. */
export function keepPractice(plan: HomePlan, before: Seat, after: Seat): void {
  if (after.items.length === 0 || (after.items === before.items && after.record === before.record)) return;
  const { startedAt } = after.record;
  const date = startedAt.slice(0, 10);
  const day = dayAt(daysKey(plan.id) + date);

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
  if (plan.key) writeLocal(TO_MAIL + plan.id, true);
}
