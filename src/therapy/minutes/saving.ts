import type { Absence } from '../../storage/records/service';
import { endedEmpty, type Session } from '../../storage/records/session';
import { sessionsOfGroup, updateSession } from '../../storage/sessions';
import { orWarn } from '../../storage/saving';
import { clients } from '../../storage/shelves';
import { dayOf } from '../../storage/tally';

/** The longest service, which is a working day. */
export const MOST_MINUTES = 480;

/** The others in a session's group, without any who were absent or did nothing in it. */
export async function othersWith({ id, groupId }: Session): Promise<Session[]> {
  const members = (groupId && (await orWarn(sessionsOfGroup(groupId)))) || [];
  const others = members.filter((other) => other.id !== id && !endedEmpty(other));
  const whose = await Promise.all(others.map(({ clientId }) => orWarn(clients.get(clientId))));
  return others.filter((other, at) => other.minutes || !whose[at]?.absences?.[dayOf(other)]);
}

/** Confirms a session's length. The first time, that does for each member of its group who has none yet. */
export async function confirmMinutes(session: Session, minutes: number): Promise<void> {
  await updateSession(session.id, { minutes });
  if (session.minutes !== undefined) return;
  const waiting = (await othersWith(session)).filter((other) => other.minutes === undefined);
  await Promise.all(
    waiting.map(({ id }) =>
      updateSession(id, (other) => ({ minutes: other.minutes ?? minutes, service: other.service ?? session.service })),
    ),
  );
}

/** Gives the others in the group this session's length and kind, except any for whom it was no service. */
export async function copyToGroup(session: Session): Promise<void> {
  const { minutes, service } = session;
  const served = (await othersWith(session)).filter((other) => other.minutes !== 0);
  await Promise.all(served.map(({ id }) => updateSession(id, { minutes, service })));
}

/** Changes what is named of a day's absence. With `undefined`, takes it back. */
export function markAbsence(clientId: string, day: string, changes: Absence | undefined): Promise<unknown> {
  return clients.update(clientId, ({ absences }) => {
    const { [day]: marked, ...others } = absences ?? {};
    return { absences: changes ? { ...others, [day]: { ...marked, ...changes } } : others };
  });
}
