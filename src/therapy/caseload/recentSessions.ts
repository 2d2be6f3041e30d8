import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { isWithTherapist } from '../wording/clientText';

/** A client's newest sessions, as far back as it takes to be `enough`, since each one read has to be decrypted. */
async function newestUntil(clientId: string, enough: (sessions: Session[]) => boolean): Promise<Session[]> {
  for (let latest = 1; ; latest *= 4) {
    const sessions = await sessionsOf(clientId, latest);
    if (sessions.length < latest || enough(sessions)) return sessions;
  }
}

/** All of a client's sessions from a day on, and perhaps some before it. */
export function sessionsSince(clientId: string, day: string): Promise<Session[]> {
  return newestUntil(clientId, (sessions) => sessions.some((session) => dayOf(session) < day));
}

/** The last session with the therapist, or else the last at home. */
export async function lastSession(clientId: string): Promise<Session | null> {
  const sessions = await newestUntil(clientId, (newest) => newest.some(isWithTherapist));
  return sessions.findLast(isWithTherapist) ?? sessions.findLast(({ home }) => home) ?? null;
}
