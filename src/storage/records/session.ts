import * as v from 'valibot';
import { ASSISTANCE } from '../goal';
import { ItemSchema } from '../item';
import type { Tally } from '../tally';
import { count, id, recordFields, timestamp } from './fields';
import { PlanStepSchema } from './plan';

export const HANDS = ['left', 'right', 'both'] as const;

export const SessionStepSchema = v.object({
  ...PlanStepSchema.entries,
  status: v.optional(v.picklist(['waiting', 'started', 'done', 'skipped']), 'waiting'),
  /** Time on this step, by a stopwatch: pauses and changes of the clock are left out. */
  activeMs: v.optional(count, 0),
  /** The level and dials that the therapist changed to on the way, at which the step resumes. */
  reached: v.optional(v.pick(PlanStepSchema, ['level', 'dials'])),
  /** The therapist's cues that no item holds. The note states them, and no figure counts them. */
  unfinishedCues: v.optional(v.object({ verbal: count, visual: count, physical: count })),
});

/** One client's part in one sitting. */
export const SessionSchema = v.object({
  ...recordFields,
  clientId: id,
  /** Shared by the records of a group, none of which names another client. */
  groupId: v.optional(id),
  seat: v.optional(count),
  planId: v.optional(id),
  planName: v.optional(v.string()),
  /** Its first ten characters are the day that the session is filed under. */
  startedAt: timestamp,
  /** Missing while the session can be resumed. */
  endedAt: v.optional(timestamp),
  steps: v.array(SessionStepSchema),
  assistance: v.optional(v.picklist(ASSISTANCE)),
  hand: v.optional(v.picklist(HANDS)),
  quickNotes: v.optional(v.array(v.object({ time: timestamp, text: v.string() })), []),
  /** The note as the therapist edited it. Without one, a fresh draft is shown. */
  note: v.optional(v.string()),
  home: v.optional(v.boolean(), false),
  assignmentId: v.optional(id),
});

/** An item, with the place of its step in the session. */
export const SessionItemSchema = v.object({ ...ItemSchema.entries, step: v.optional(count) });

export type SessionStep = v.InferOutput<typeof SessionStepSchema>;
export type SessionItem = v.InferOutput<typeof SessionItemSchema>;
export type SessionRecord = v.InferOutput<typeof SessionSchema>;

/** A session with its totals, which are worked out again whenever one of its items is written. */
export interface Session extends SessionRecord {
  itemCount: number;
  tallies: Tally[];
}
