import * as v from 'valibot';
import { ItemSchema } from '../item';
import { count, id, recordFields } from './fields';

const length = v.pipe(v.number(), v.gtValue(0), v.maxValue(1000));

export const PlanStepSchema = v.object({
  /** An activity's id, or `chicken-foot`. */
  activity: id,
  /** A step with no `level` uses the client's own. */
  level: v.optional(count),
  /** The step is Finding a level, which starts from `level`. */
  finding: v.optional(v.boolean()),
  /** Dials changed from the level's. For the game, its options. */
  dials: v.optional(ItemSchema.entries.dials),
  length: v.object({ unit: v.picklist(['items', 'minutes', 'rounds']), amount: length }),
  medium: ItemSchema.entries.medium,
});

export const PlanSchema = v.object({
  ...recordFields,
  name: v.string(),
  /** Without a client, the plan is for anyone. */
  clientId: v.optional(id),
  steps: v.array(PlanStepSchema),
});

export type PlanStep = v.InferOutput<typeof PlanStepSchema>;

export interface Plan extends v.InferOutput<typeof PlanSchema> {
  /** The id of each step, by which edits from two tabs are told apart. */
  stepIds?: string[];
}
