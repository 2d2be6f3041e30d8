import * as v from 'valibot';
import { putTogether, takeApart } from './cells';
import { stampAll } from './change';
import { unionsOf } from './merge';
import { AssignmentSchema } from './records/assignment';
import { ClientSchema } from './records/client';
import { count, recordFields } from './records/fields';
import { GoalSchema } from './records/goal';
import { PlanSchema, type Plan } from './records/plan';
import { SessionItemSchema, SessionSchema, SessionStepSchema, type SessionItem } from './records/session';
import type { CaseloadKind, Stored, StoredPlan, StoredSession } from './records/stored';
import { version1Stamp, weakStamp } from './stamp';
import { upgradeItems } from './upgradeItems';

const StepSchema = v.looseObject({
  ...SessionStepSchema.entries,
  unfinishedCues: v.optional(v.object({ verbal: count, visual: count, physical: count })),
});

const OldSessionSchema = v.object({
  ...SessionSchema.entries,
  ...recordFields,
  kind: v.literal('session'),
  steps: v.array(StepSchema),
  items: v.array(SessionItemSchema),
});

const EntrySchema = v.variant('kind', [
  v.object({ ...ClientSchema.entries, kind: v.literal('client') }),
  v.object({ ...PlanSchema.entries, kind: v.literal('plan') }),
  v.object({ ...GoalSchema.entries, kind: v.literal('goal') }),
  v.object({ ...AssignmentSchema.entries, kind: v.literal('assignment') }),
  v.object({ ...recordFields, kind: v.literal('deletion') }),
  OldSessionSchema,
]);

/** A record as version 1 backed it up. */
export type Version1Record = v.InferInput<typeof EntrySchema>;

/** Steps take their places as ids. Their stamps are weak, so that any edit made since beats the whole list. */
function upgradePlan({ steps, ...plan }: Plan): StoredPlan {
  const places = Object.fromEntries(steps.map((_, at) => [at, at]));
  const fields = { ...plan, steps: { ...steps }, places, stepsFrom: plan.updatedAt };
  const parts = takeApart(stampAll('plan', fields, version1Stamp(plan.updatedAt)));
  for (const [pointer, cell] of parts.cells)
    if (/^\/(steps|places)/.test(pointer)) cell.stamp = weakStamp(plan.updatedAt);
  return putTogether('plan', plan.id, parts);
}

function upgradeSession({ items, ...old }: v.InferInput<typeof OldSessionSchema>): StoredSession {
  const stamp = version1Stamp(old.updatedAt);
  const { quickNotes = [], home = false } = old;
  const session = { ...old, quickNotes, home, steps: v.parse(v.array(StepSchema), old.steps) };
  const steps = session.steps.map(({ unfinishedCues, ...step }) => step);
  // A tab that still runs version 1 leaves the stamps on the items that it finds.
  const isStamped = (item: SessionItem): item is StoredSession['items'][number] => 'stamp' in item;
  const upgraded = upgradeItems(
    session,
    items.filter((item) => !isStamped(item)),
  );
  const kept = items.filter(isStamped);
  const placed = upgraded.map((item, place) => ({ ...item, stamp, ...(kept.length === 0 && { place }) }));
  const fields = { ...old, steps };
  return { ...stampAll('session', fields, stamp), ...unionsOf({ quickNotes, items: [...kept, ...placed] }) };
}

/** Each field that a version 1 record has takes its `updatedAt`. A field that it lacks gets no stamp, and so never wins. */
export function upgradeRecord(record: Version1Record): Stored<CaseloadKind> {
  if (record.kind === 'plan') return upgradePlan(record);
  if (record.kind === 'session') return upgradeSession(record);
  const fields = record.kind === 'deletion' ? { ...record, deleted: true } : record;
  return stampAll(record.kind, fields, version1Stamp(record.updatedAt));
}

/** Checks and upgrades one entry of a version 1 backup. */
export function fromVersion1(entry: unknown): Stored<CaseloadKind> {
  v.assert(EntrySchema, entry);
  return upgradeRecord(entry);
}
