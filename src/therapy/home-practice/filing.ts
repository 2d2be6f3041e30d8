import { mergeIn } from '../../storage/door';
import type { Assignment } from '../../storage/records/assignment';
import type { StoredSession } from '../../storage/records/stored';
import { fromHome } from '../../storage/sessions';
import { assignments } from '../../storage/shelves';
import { upgradeItems } from '../../storage/upgradeItems';
import type { PracticeDay, Results } from './links/formats';

export type Filed = { clientId: string; days: number; items: number } | { problem: 'unknown' | 'storage' };

function sessionOf(assignment: Assignment, day: PracticeDay): StoredSession {
  const record = {
    id: `${assignment.id}-${day.id}`,
    clientId: assignment.clientId,
    assignmentId: assignment.id,
    home: true,
    startedAt: day.startedAt,
    endedAt: day.endedAt,
    steps: assignment.steps.map((step, at) => ({
      ...step,
      ...(day.steps[at] ?? { status: 'waiting' as const, activeMs: 0 }),
    })),
    quickNotes: [],
  };
  // Results of either version may hold days that a family's device recorded under version 1.
  return fromHome(record, upgradeItems(record, day.items));
}

/** Each day becomes one session of the assignment's client, once, however often and in whatever order it is brought. */
export async function fileResults({ assignmentId, days }: Results): Promise<Filed> {
  try {
    const assignment = await assignments.get(assignmentId);
    if (!assignment) return { problem: 'unknown' };
    const played = days.filter(({ items }) => items.length > 0);
    const merged = await mergeIn([played.map((day) => sessionOf(assignment, day))]);
    return { clientId: assignment.clientId, days: merged.sessionsWithNewItems, items: merged.newItems };
  } catch {
    return { problem: 'storage' };
  }
}
