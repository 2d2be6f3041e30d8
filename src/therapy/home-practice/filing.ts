import { db, write } from '../../storage/database';
import { mergeItems, unpackItems } from '../../storage/items';
import type { Assignment } from '../../storage/records/assignment';
import { SessionSchema, type SessionStep } from '../../storage/records/session';
import { putSessionRows, sessionRows } from '../../storage/sessions';
import { stamped } from '../../storage/stamp';
import type { PracticeDay, Results } from './links/formats';

export type Filed = { clientId: string; days: number; items: number } | { problem: 'unknown' | 'storage' };

const PROGRESS: readonly SessionStep['status'][] = ['waiting', 'skipped', 'started', 'done'];

/** Results may come back in any order, so a step only ever moves forward. */
function furthest(
  saved: SessionStep | undefined,
  sent: PracticeDay['steps'][number] | undefined,
): Partial<SessionStep> {
  return {
    status: PROGRESS.findLast((status) => status === saved?.status || status === sent?.status),
    activeMs: Math.max(saved?.activeMs ?? 0, sent?.activeMs ?? 0),
  };
}

/** Gives the number of items that were new. */
async function fileDay(assignment: Assignment, day: PracticeDay): Promise<number> {
  const id = `${assignment.id}-${day.id}`;
  if (await db.deletions.get(id)) return 0;
  const saved = await db.sessions.get(id);
  const known = unpackItems(await db.items.get(id));
  // The therapist's copy of an item wins, since it may have been corrected.
  const items = mergeItems(day.items, known);
  if (items.length === known.length) return 0;

  const draft = {
    ...saved,
    id,
    clientId: assignment.clientId,
    assignmentId: assignment.id,
    home: true,
    startedAt: saved?.startedAt ?? day.startedAt,
    endedAt: day.endedAt,
    steps: assignment.steps.map((step, at) => ({ ...step, ...furthest(saved?.steps[at], day.steps[at]) })),
  };
  await putSessionRows([sessionRows(stamped(SessionSchema, draft, saved), items)]);
  return items.length - known.length;
}

/** Each day becomes one session of the assignment's client, once, however often it is brought. */
export async function fileResults({ assignmentId, days }: Results): Promise<Filed> {
  const filed = await write(async (): Promise<Filed> => {
    const assignment = await db.assignments.get(assignmentId);
    if (!assignment) return { problem: 'unknown' };
    const counts: number[] = [];
    for (const day of days) counts.push(await fileDay(assignment, day));
    return {
      clientId: assignment.clientId,
      days: counts.filter((count) => count > 0).length,
      items: counts.reduce((sum, count) => sum + count, 0),
    };
  });
  return filed ?? { problem: 'storage' };
}
