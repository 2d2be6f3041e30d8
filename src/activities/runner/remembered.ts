import * as v from 'valibot';
import { readLocalOr, writeLocal } from '../../storage/local';

const KEY = 'levels';

const PracticeSchema = v.object({
  level: v.number(),
  changes: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])))),
  automatic: v.boolean(),
});
const StoredSchema = v.object({ version: v.literal(1), activities: v.record(v.string(), PracticeSchema) });

/** Where play without a client left an activity. */
export type Remembered = v.InferOutput<typeof PracticeSchema>;

const readAll = (): Record<string, Remembered> =>
  readLocalOr(KEY, StoredSchema, { version: 1, activities: {} }).activities;

/** Undefined until the first visit. */
export function recall(activity: string): Remembered | undefined {
  return readAll()[activity];
}

export function remember(activity: string, left: Remembered): void {
  writeLocal(KEY, { version: 1, activities: { ...readAll(), [activity]: left } });
}
