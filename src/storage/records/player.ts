import * as v from 'valibot';
import { OwnSettingsSchema } from '../../settings/own';
import { count, recordFields } from './fields';
import { KeepsakesSchema } from './keepsakes';
import { stamped } from './stamped';

export const MOST_PLAYERS = 12;

/** Where free play left an activity. */
const LeftSchema = v.object({
  level: v.number(),
  changes: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])))),
  automatic: v.boolean(),
});

/** By the activity's id. */
export const LevelsSchema = v.record(v.string(), LeftSchema);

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
  levels: v.optional(LevelsSchema, {}),
  /** The supports of their seat in the game, which checks them itself. */
  supports: v.optional(v.record(v.string(), v.unknown())),
  /** Players are listed in this order. */
  addedAt: v.optional(count, 0),
});

export const StoredPlayerSchema = v.object({
  ...PlayerSchema.entries,
  ...stamped,
  kind: v.literal('player'),
  /** The device's own levels when they were last taken in, so that each change to them is taken once. */
  inherited: v.optional(LevelsSchema),
});

export type Player = v.InferOutput<typeof PlayerSchema>;
