import { deleteSession } from '../../storage/deleting';
import { newId } from '../../storage/id';
import { fileItems } from '../../storage/items';
import type { Client } from '../../storage/records/client';
import type { Plan, PlanStep } from '../../storage/records/plan';
import { SessionSchema, type Session } from '../../storage/records/session';
import { addSessions, getSession, sessionsOf, sessionsOfGroup, updateSession } from '../../storage/sessions';
import { plans } from '../../storage/shelves';
import { stamped } from '../../storage/stamp';
import { localTimestamp } from '../../storage/time';
import { goTo, readQuery } from '../../ui/address';
import { asPlanned, canPlay } from '../../session/steps';
import { canResume, closedSteps } from './resuming';
import { setBookmark } from './sitting';

/** What a session is to hold. */
export interface Agenda {
  readonly steps: readonly PlanStep[];
  readonly planId?: string;
  readonly planName?: string;
}

/** The steps of the client's last session alone with the therapist, or that plan if it was edited since. */
export function lastAgenda(sessions: readonly Session[], saved: readonly Plan[]): Agenda | undefined {
  const last = sessions.findLast(({ home, groupId, steps }) => !home && !groupId && steps.length > 0);
  if (!last) return undefined;
  const { planId, planName } = last;
  const edited = saved.find((plan) => plan.id === planId && plan.updatedAt > Date.parse(last.startedAt));
  return { planId, planName: edited?.name ?? planName, steps: asPlanned((edited ?? last).steps) };
}

/** Ends a record, and says whether it is kept. One in which nothing was recorded is not. */
export async function closeSession(id: string, endedAt?: string): Promise<boolean> {
  const filed = await fileItems();
  const session = await getSession(id);
  if (!session) return false;
  if (filed && session.itemCount === 0 && session.quickNotes.length === 0 && !session.note) {
    await deleteSession(id);
    return false;
  }
  await updateSession(id, ({ steps, updatedAt }) => ({
    steps: closedSteps(steps),
    endedAt: endedAt ?? localTimestamp(new Date(updatedAt)),
  }));
  return true;
}

async function closeOpenSessions(clientId: string): Promise<void> {
  const open = (await sessionsOf(clientId)).filter((session) => !session.home && !session.endedAt);
  for (const { id } of open) await closeSession(id);
}

/** Opens a record for each client, after ending any that they had left open. */
export async function begin(parts: readonly (Agenda & { client: Client })[]): Promise<void> {
  for (const { client } of parts) await closeOpenSessions(client.id);
  const groupId = parts.length > 1 ? newId() : undefined;
  const startedAt = localTimestamp();
  const members = parts.map(({ client, steps, ...plan }, seat) => {
    const playable = asPlanned(steps).filter((step) => canPlay(step, client));
    const draft = { ...plan, ...(groupId && { groupId, seat }), clientId: client.id, startedAt, steps: playable };
    return { client, record: stamped(SessionSchema, { ...draft, id: newId() }), items: [] };
  });
  const records = members.map(({ record }) => record);
  const saved = await addSessions(records);
  setBookmark(
    records.map(({ id }) => id),
    saved ? [] : members,
  );
}

/** Takes up today's unfinished session, or else starts the same as last time. False if there is neither. */
export async function resumeOrRepeat(client: Client): Promise<boolean> {
  const sessions = await sessionsOf(client.id);
  const open = sessions.findLast((session) => canResume(session));
  if (open) {
    const records = open.groupId ? await sessionsOfGroup(open.groupId) : [open];
    setBookmark(records.map(({ id }) => id));
    return true;
  }
  const agenda = lastAgenda(sessions, await plans.all());
  if (!agenda?.steps.some((step) => canPlay(step, client))) return false;
  await begin([{ ...agenda, client }]);
  return true;
}

/** A seed in the address goes along, so that a session can be dealt again exactly. */
export function openSession({ replace = false } = {}): void {
  const seed = readQuery().get('seed');
  goTo(seed ? `/session?${new URLSearchParams({ seed })}` : '/session', { replace });
}
