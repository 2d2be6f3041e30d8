import * as v from 'valibot';
import { OwnSettingsSchema } from '../../settings/own';
import { count, recordFields } from './fields';
import { KeepsakesSchema } from './keepsakes';

export const MOST_PLAYERS = 12;

/** Where free play left an activity. */
const LeftSchema = v.object({
  level: v.number(),
  changes: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])))),
  automatic: v.boolean(),
});

export const PlayerSchema = v.object({
  ...recordFields,
  ...KeepsakesSchema.entries,
  /** Their chicken, by her place among the feathers. */
  hen: v.optional(count, 0),
  name: v.optional(v.string(), ''),
  age: v.optional(count),
  /** How long a playtime is. */
  minutes: v.optional(count, 10),
  settings: v.optional(OwnSettingsSchema, {}),
  /** By the activity's id. */
  levels: v.optional(v.record(v.string(), LeftSchema), {}),
});

export type Player = v.InferOutput<typeof PlayerSchema>;
