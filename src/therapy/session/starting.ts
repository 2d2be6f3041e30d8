import { advanceSession } from '../../session/advance';
import { goalsOfStep } from '../../session/ownTally';
import { newRecord, takeUp } from '../../session/session';
import { asPlanned, canPlay, usualStep, withoutFinding } from '../../session/steps';
import { newId } from '../../storage/id';
import { isOwn, OWN } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Plan, PlanStep } from '../../storage/records/plan';
import type { Session } from '../../storage/records/session';
import { openSessions, saveSessions, sessionsOf } from '../../storage/sessions';
import { plans } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { goTo, readQuery } from '../../ui/address';
import { keepSession, readStored, seatsOf } from './keeping';
import { ownGoalsOf } from './ownGoals';
import { canResume, sessionToResume, setTabSession } from './resuming';

/** The steps that a session is to hold, and the plan that they come from, if any. */
export interface SessionPlan {
  readonly steps: readonly PlanStep[];
  readonly planId?: string;
  readonly planName?: string;
}

/** Only a session that the client had alone with the therapist is offered again. */
export const canRepeat = ({ home, groupId, typed, steps }: Session): boolean =>
  !home && !groupId && !typed && steps.length > 0;

/** The steps of the client's last session that can be repeated, or that session's plan as it is today. */
export function lastPlan(
  sessions: readonly Session[],
  saved: readonly Plan[],
  client?: Client,
): SessionPlan | undefined {
  const last = sessions.findLast(canRepeat);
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
  for (const session of open.filter((one) => begins(one) && !one.typed)) {
    const group = open.filter(({ groupId }) => groupId !== undefined && groupId === session.groupId);
    if (!canResume(session) || group.every(begins)) await endAsItStands(session.id);
  }
}

type Part = SessionPlan & { client: Client };

/** The places of the steps that every seat can play. Her own goals are played if any seat has one. */
async function playablePlaces(parts: readonly Part[]): Promise<number[]> {
  const goals = await Promise.all(parts.map(({ client }) => ownGoalsOf(client.id)));
  return (parts[0]?.steps ?? []).flatMap((step, at) => {
    const allCan = parts.every(({ steps, client }) => steps[at] && canPlay(steps[at], client));
    return allCan && (!isOwn(step) || goalsOfStep(step, goals.flat()).length > 0) ? [at] : [];
  });
}

/** Opens a record for each client, in the order of their seats, and makes the session this tab's. */
export async function begin(parts: readonly Part[]): Promise<void> {
  // A step is left out for all seats or for none, since the seats share its place.
  const places = await playablePlaces(parts);
  await endLeftOpen(parts.map(({ client }) => client.id));
  const groupId = parts.length > 1 ? newId() : undefined;
  const startedAt = localTimestamp();
  const records = parts.map(({ client, steps, planId, planName }, seat) =>
    newRecord(
      { id: newId(), clientId: client.id, startedAt, planId, planName, ...(groupId && { groupId, seat }) },
      // With nothing else to do, a step of her own goals stays, and says that there are none.
      steps.filter((step, at) => (places.length > 0 ? places.includes(at) : isOwn(step))),
    ),
  );
  await saveSessions(records.map((after) => ({ after })));
  setTabSession(records[0]?.id ?? null);
}

/** Begins a client's session if any of its steps can be played, and gives whether it did. */
export async function tryToBegin(part: Part): Promise<boolean> {
  if ((await playablePlaces([part])).length === 0) return false;
  await begin([part]);
  return true;
}

/**
 * Takes up today's unfinished session, or else starts the same as last time or, for a client with no plan to choose,
 * their own goals. False if there is none of these.
 */
export async function resumeOrRepeat(client: Client): Promise<boolean> {
  const open = sessionToResume(await openSessions(), client.id);
  if (open) {
    setTabSession(open.id);
    return true;
  }
  const saved = await plans.all();
  const plan = lastPlan(await sessionsOf(client.id), saved, client);
  if (plan && (await tryToBegin({ ...plan, client }))) return true;
  return !saved.some(({ clientId }) => clientId === client.id) && tryToBegin({ client, steps: [usualStep(OWN)] });
}

/** A seed in the address goes along, so that a session can be dealt again exactly. */
export function goToSession({ replace = false } = {}): void {
  const seed = readQuery().get('seed');
  goTo(seed ? `/session?${new URLSearchParams({ seed })}` : '/session', { replace });
}
