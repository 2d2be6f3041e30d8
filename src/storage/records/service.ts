import * as v from 'valibot';
import { count, day, weekdays } from './fields';

export const SERVICE_KINDS = ['individual', 'group', 'remote'] as const;
export const ABSENCE_REASONS = ['absent', 'unavailable', 'declined', 'therapist', 'closed', 'other'] as const;

/** What a session says of the service that was given in it. */
export const ServiceFields = {
  /** The length that the therapist confirmed. Until she has, the session gives no service minutes. */
  minutes: v.optional(count),
  /** A session with no `service` is a group's if it has a `groupId`, and otherwise individual. */
  service: v.optional(v.picklist(SERVICE_KINDS)),
  /** It makes up for a missed session, and says for which day's if that is known. */
  makeUp: v.optional(v.object({ for: v.optional(day) })),
  /** It was typed in afterwards, so only the day of `startedAt` means anything. */
  typed: v.optional(v.boolean()),
};

export const AbsenceSchema = v.object({ reason: v.picklist(ABSENCE_REASONS), note: v.optional(v.string()) });

/** The minutes that a client is owed, and in how many visits if that was said: 2 × 30 is 60 minutes in 2 visits. */
const DueSchema = v.object({
  /** Zero says that none are due any longer. */
  minutes: count,
  per: v.picklist(['week', 'month']),
  visits: v.optional(count),
  /** The client's weekdays in these months, kept once they have changed. */
  weekdays: v.optional(weekdays),
});

/** By the month from which each holds, as YYYY-MM, so that a change leaves earlier months as they were signed. */
export const DuesSchema = v.record(v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)), DueSchema);

export type ServiceKind = (typeof SERVICE_KINDS)[number];
export type Absence = v.InferOutput<typeof AbsenceSchema>;
export type Due = v.InferOutput<typeof DueSchema>;
export type Dues = v.InferOutput<typeof DuesSchema>;

/** What is due in a month. One before the first that is named takes the first. */
export function dueIn(dues: Dues | undefined, month: string): Due | undefined {
  const months = Object.keys(dues ?? {}).sort();
  return dues?.[months.findLast((from) => from <= month) ?? months[0] ?? ''];
}
