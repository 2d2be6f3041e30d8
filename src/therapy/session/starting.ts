import { advanceSession } from '../../session/advance';
import { newRecord, takeUp } from '../../session/session';
import { asPlanned, canPlay, withoutFinding } from '../../session/steps';
import { newId } from '../../storage/id';
import type { Client } from '../../storage/records/client';
import type { Plan, PlanStep } from '../../storage/records/plan';
import type { Session } from '../../storage/records/session';
import { openSessions, saveSessions, sessionsOf } from '../../storage/sessions';
import { plans } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { goTo, readQuery } from '../../ui/address';
import { keepSession, readStored, seatsOf } from './keeping';
import { canResume, sessionToResume, setTabSession } from './resuming';

/** The steps that a session is to hold, and the plan that they come from, if any. */
export interface SessionPlan {
  readonly steps: readonly PlanStep[];
  readonly planId?: string;
  readonly planName?: string;
}

/** The steps of the client's last session alone with the therapist, or that session's plan as it is today. */
export function lastPlan(
  sessions: readonly Session[],
  saved: readonly Plan[],
  client?: Client,
): SessionPlan | undefined {
  const last = sessions.findLast(({ home, groupId, steps }) => !home && !groupId && steps.length > 0);
  if (!last) return undefined;
  const { planId, planName } = last;
  const plan = saved.find(({ id }) => id === planId);
  const steps = asPlanned((plan ?? last).steps).map((step) => withoutFinding(step, client));
  return { planId, planName: plan?.name ?? planName, steps };
}

/** Ends a session that was left open, as of the last thing that it recorded. */
async function endAsItStands(recordId: string): Promise<void> {
  const [first, ...others] = await seatsOf(await readStored(recordId));
  if (!first) return;
  const session = takeUp({ visit: newId(), seed: 0, now: 0, seats: [first, ...others] });
  await keepSession(session, advanceSession(session, { kind: 'end', now: session.now }));
}

/** A group ends only as a whole, so today's stays open while any of its clients is not among those who now begin. */
async function endLeftOpen(clientIds: readonly string[]): Promise<void> {
  const open = await openSessions();
  const begins = ({ clientId }: Session): boolean => clientIds.includes(clientId);
  for (const session of open.filter(begins)) {
    const group = open.filter(({ groupId }) => groupId !== undefined && groupId === session.groupId);
    if (!canResume(session) || group.every(begins)) await endAsItStands(session.id);
  }
}

/** Opens a record for each client, in the order of their seats, and makes the session this tab's. */
export async function begin(parts: readonly (SessionPlan & { client: Client })[]): Promise<void> {
  await endLeftOpen(parts.map(({ client }) => client.id));
  const groupId = parts.length > 1 ? newId() : undefined;
  const startedAt = localTimestamp();
  const records = parts.map(({ client, steps, planId, planName }, seat) =>
    newRecord(
      { id: newId(), clientId: client.id, startedAt, planId, planName, ...(groupId && { groupId, seat }) },
      steps.filter((step) => canPlay(step, client)),
    ),
  );
  await saveSessions(records.map((after) => ({ after })));
  setTabSession(records[0]?.id ?? null);
}

/** Takes up today's unfinished session, or else starts the same as last time. False if there is neither. */
export async function resumeOrRepeat(client: Client): Promise<boolean> {
  const open = sessionToResume(await openSessions(), client.id);
  if (open) {
    setTabSession(open.id);
    return true;
  }
  const plan = lastPlan(await sessionsOf(client.id), await plans.all(), client);
  if (!plan?.steps.some((step) => canPlay(step, client))) return false;
  await begin([{ ...plan, client }]);
  return true;
}

/** A seed in the address goes along, so that a session can be dealt again exactly. */
export function goToSession({ replace = false } = {}): void {
  const seed = readQuery().get('seed');
  goTo(seed ? `/session?${new URLSearchParams({ seed })}` : '/session', { replace });
}
