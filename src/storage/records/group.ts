import * as v from 'valibot';
import { ItemSchema } from '../item';
import { count, id, recordFields, weekdays } from './fields';

/** Clients who are seen together. */
export const GroupSchema = v.object({
  ...recordFields,
  name: v.string(),
  /** Each client's place in the seating, by their id. A deleted client's id may remain, and is passed over. */
  members: v.record(id, count),
  weekdays: v.optional(weekdays),
  /** What the group does, as it was last chosen. */
  plan: v.optional(ItemSchema.entries.dials),
  sample: v.optional(v.boolean()),
});

export type Group = v.InferOutput<typeof GroupSchema>;
