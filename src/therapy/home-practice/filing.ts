import { mergeIn } from '../../storage/door';
import type { Assignment } from '../../storage/records/assignment';
import type { StoredSession } from '../../storage/records/stored';
import { fromHome } from '../../storage/sessions';
import { assignments } from '../../storage/shelves';
import { upgradeItems } from '../../storage/upgradeItems';
import type { PracticeDay, Results } from './links/formats';
import type { LinkProblem, Received } from './links/reading';

export type Filed = { clientId: string; days: number; items: number } | { problem: 'unknown' | 'storage' };

/** What became of one link or file. */
export type Outcome =
  | { clientId: string; days: number; items: number; encrypted: boolean }
  | { problem: LinkProblem }
  | { refused: 'wrongKey' | 'notEncrypted'; clientId: string }
  | { refused: 'unknown' | 'storage' | 'isPlan' | 'isMove' };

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

export async function fileOne(received: Received): Promise<Outcome> {
  if ('problem' in received) return received;
  if ('plan' in received) return { refused: 'isPlan' };
  if ('move' in received) return { refused: 'isMove' };

  const encrypted = 'sealed' in received;
  const { assignmentId } = encrypted ? received.sealed : received.results;
  const assignment = await assignments.get(assignmentId).catch(() => undefined);
  if (!assignment) return { refused: assignment === null ? 'unknown' : 'storage' };
  const { clientId } = assignment;
  // Encrypted results show the id, so without this anyone who saw them could make up more.
  if (!encrypted && assignment.alwaysKeyed) return { refused: 'notEncrypted', clientId };

  const opened = encrypted ? received.sealed.open(Object.values(assignment.keys ?? {})) : received;
  if (!opened) return { refused: 'wrongKey', clientId };
  if ('problem' in opened) return opened;
  const filed = await fileResults(opened.results);
  return 'problem' in filed ? { refused: filed.problem } : { ...filed, encrypted };
}

/** Each link is filed whole or not at all, whatever becomes of the others. */
export async function fileAll(received: readonly Received[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const one of received) outcomes.push(await fileOne(one));
  return outcomes;
}
