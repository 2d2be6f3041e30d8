import * as v from 'valibot';
import type { Grade } from '../../../activities/run/run';
import { readForTab, readLocalOr, writeForTab, writeLocal } from '../../../storage/local';
import { SessionItemSchema } from '../../../storage/records/session';
import type { FreePlay } from '../../freePlay';

const LEVELS_KEY = 'levels';
const TOGETHER_KEY = 'together';

const GradeSchema = v.object({
  level: v.number(),
  changes: v.optional(v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])))),
}) as v.GenericSchema<unknown, Grade>;
const LeftSchema = v.intersect([GradeSchema, v.object({ automatic: v.boolean() })]);
const LevelsSchema = v.object({ version: v.literal(1), activities: v.record(v.string(), LeftSchema) });

/** Where play without a client left an activity. */
type Left = v.InferOutput<typeof LeftSchema>;

const readAll = (): Record<string, Left> =>
  readLocalOr(LEVELS_KEY, LevelsSchema, { version: 1, activities: {} }).activities;

/** Undefined until the first visit. */
export function recall(activity: string): Left | undefined {
  return readAll()[activity];
}

export function remember(activity: string, left: Left): void {
  writeLocal(LEVELS_KEY, { version: 1, activities: { ...readAll(), [activity]: left } });
}

const TogetherSchema = v.object({
  link: v.string(),
  grades: v.tupleWithRest([GradeSchema], GradeSchema),
  items: v.array(v.array(SessionItemSchema)),
});

type Together = Required<Pick<FreePlay, 'grades' | 'items'>> & { readonly link: string };

/** The levels and scores of the game that this tab was playing at a link, so that a reload keeps them. */
export function recallTogether(link: string): Omit<Together, 'link'> | undefined {
  const kept = readForTab(TOGETHER_KEY, TogetherSchema);
  return kept?.link === link ? { grades: kept.grades, items: kept.items } : undefined;
}

export function rememberTogether(together: Together | undefined): void {
  writeForTab(TOGETHER_KEY, together);
}
