import * as v from 'valibot';
import { count, timestamp } from './fields';

/** The day on which each thing came, by its name. Entries are only ever added, so a merge keeps every name that either copy has. */
const since = v.optional(v.record(v.string(), v.string()), {});

/** What a player or a client has to keep. */
export const KeepsakesSchema = v.object({
  /** By the chicken's number. */
  hatched: since,
  /** What playtimes bring once all nine have hatched, by their number from 0. */
  gifts: since,
  /** What has been met in the yard, and so is no longer new. */
  seen: since,
  /** Where each chicken was put, by her number, from (0, 0) at the yard's top left to (1, 1). */
  spots: v.optional(v.record(v.string(), v.object({ x: v.number(), y: v.number() })), {}),
  /** Where a grown-up has moved them on the path, by strand. */
  placed: v.optional(v.record(v.string(), v.object({ milestone: v.string(), time: timestamp })), {}),
  /** The most tiles that they have stacked. */
  bestTower: v.optional(count, 0),
});

export type Keepsakes = v.InferOutput<typeof KeepsakesSchema>;

/** A client's record lacks each of these until there is something to keep in it. */
export const keepsakesOf = (keeper: Partial<Keepsakes>): Keepsakes => v.parse(KeepsakesSchema, keeper);
