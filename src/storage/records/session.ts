import * as v from 'valibot';
import { ASSISTANCE } from '../measures';
import { HANDS, ItemSchema } from '../item';
import type { Tally } from '../tally';
import { count, id, timestamp, type WithTexts } from './fields';
import { PlanStepSchema } from './plan';
import { ServiceFields } from './service';

export const SessionStepSchema = v.object({
  ...PlanStepSchema.entries,
  status: v.optional(v.picklist(['waiting', 'started', 'done', 'skipped']), 'waiting'),
  /** Time on this step, by a stopwatch: pauses and changes of the clock are left out. */
  activeMs: v.optional(count, 0),
  /** The level and dials that the therapist changed to on the way, at which the step resumes. */
  reached: v.optional(v.pick(PlanStepSchema, ['level', 'dials'])),
});

/** A line of a note's draft: what it is about, its words, and a mark of its facts that no language changes. */
const DraftedLineSchema = v.object({ key: v.string(), text: v.string(), facts: v.string() });
export type DraftedLine = v.InferOutput<typeof DraftedLineSchema>;

/** `unchecked`: the note was written from some earlier draft that is not known, so it may be stale already. */
const DraftedSchema = v.object({ lines: v.array(DraftedLineSchema), unchecked: v.optional(v.boolean()) });
export type Drafted = v.InferOutput<typeof DraftedSchema>;

export const NOTE_PARTS = ['subjective', 'note', 'assessment', 'plan'] as const;
export type NotePart = (typeof NOTE_PARTS)[number];

/** One client's part in one session. */
export const SessionSchema = v.object({
  id,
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
  /** A service that was logged without any activity has none. */
  steps: v.array(SessionStepSchema),
  ...ServiceFields,
  /** The client played on another device than the therapist's. `service` says whether that was at a distance. */
  otherScreen: v.optional(v.boolean()),
  assistance: v.optional(v.picklist(ASSISTANCE)),
  hand: v.optional(v.picklist(HANDS)),
  quickNotes: v.optional(v.array(v.object({ time: timestamp, text: v.string() })), []),
  /** The note's Objective part as the therapist edited it. A session with no `note` shows a fresh draft. */
  note: v.optional(v.string()),
  /** The draft that `note` was last checked against, by which a fact that has changed since is noticed. */
  drafted: v.optional(DraftedSchema),
  /** The note's other parts, which only the therapist writes. */
  subjective: v.optional(v.string()),
  assessment: v.optional(v.string()),
  plan: v.optional(v.string()),
  home: v.optional(v.boolean(), false),
  assignmentId: v.optional(id),
});

/** An item, with the place of its step in the session. */
export const SessionItemSchema = v.object({ ...ItemSchema.entries, step: v.optional(count) });

export type SessionStep = v.InferOutput<typeof SessionStepSchema>;
export type SessionItem = v.InferOutput<typeof SessionItemSchema>;
export type SessionRecord = v.InferOutput<typeof SessionSchema>;

/** A session with its totals, which are worked out again whenever one of its items is written. */
export interface Session extends SessionRecord, WithTexts<NotePart> {
  updatedAt: number;
  itemCount: number;
  tallies: Tally[];
}

type Listable = Partial<Pick<Session, 'endedAt' | 'itemCount' | 'quickNotes' | 'minutes' | NotePart>> & {
  steps: readonly Partial<Pick<SessionStep, 'status'>>[];
};

/** A session that ended with every step skipped and nothing in it is left out of lists. A tab may still add to it. */
export function endedEmpty(session: Listable): boolean {
  const { endedAt, steps, itemCount, quickNotes, minutes } = session;
  const written = Boolean(quickNotes?.length) || NOTE_PARTS.some((part) => session[part]);
  const allSkipped = steps.length > 0 && steps.every(({ status }) => status === 'skipped');
  return endedAt !== undefined && allSkipped && itemCount === 0 && !written && !minutes;
}
