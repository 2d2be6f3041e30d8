import * as v from 'valibot';
import { SettingsChangesSchema } from '../../../settings/schema';
import { count, timestamp } from '../../../storage/records/fields';
import { PlanStepSchema } from '../../../storage/records/plan';
import { SessionItemSchema } from '../../../storage/records/session';

export const MOST_STEPS = 30;

/** Safe in an address and in a storage key. */
const randomId = v.pipe(v.string(), v.regex(/^[0-9a-f]{20}$/));

/** What goes home. The schema has no field for a name, not even the plan's. */
export const HomePlanSchema = v.object({
  id: randomId,
  assignedAt: timestamp,
  steps: v.pipe(v.array(PlanStepSchema), v.minLength(1), v.maxLength(MOST_STEPS)),
  settings: SettingsChangesSchema,
});

/** One day's practice on one device. */
export const PracticeDaySchema = v.object({
  id: randomId,
  startedAt: timestamp,
  endedAt: timestamp,
  /** In the order of the plan's steps. */
  steps: v.array(v.object({ status: v.picklist(['waiting', 'started', 'done']), activeMs: count })),
  items: v.array(SessionItemSchema),
});

export const ResultsSchema = v.object({
  assignmentId: randomId,
  days: v.pipe(v.array(PracticeDaySchema), v.minLength(1)),
});

export const PLAN_FORMAT = { name: 'chicken-yard-practice', version: 1, schema: HomePlanSchema };
/** Version 2 adds items that are `unfinished`. */
export const RESULTS_FORMAT = { name: 'chicken-yard-results', version: 2, schema: ResultsSchema };

export type HomePlan = v.InferOutput<typeof HomePlanSchema>;
export type PracticeDay = v.InferOutput<typeof PracticeDaySchema>;
export type Results = v.InferOutput<typeof ResultsSchema>;
