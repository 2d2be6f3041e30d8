import { useParams } from 'wouter';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { getSession, sessionsOf, sessionsOfGroup } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goalsOf } from '../goals/goalsOf';
import { standingsAfter, type Standing } from '../measures/goal';

export interface Member {
  session: Session;
  name: string;
}

export interface SessionRecords {
  session: Session;
  client: Client;
  history: Session[];
  standings: Standing[];
  /** Everyone in a group, in the order of their seats. */
  members: Member[];
}

async function readRecords(sessionId: string): Promise<SessionRecords | null> {
  const session = await getSession(sessionId);
  const client = session && (await clients.get(session.clientId));
  if (!session || !client) return null;
  const members: Member[] = [];
  for (const seated of session.groupId ? await sessionsOfGroup(session.groupId) : []) {
    const member = await clients.get(seated.clientId);
    if (member) members.push({ session: seated, name: member.name });
  }
  const history = await sessionsOf(client.id);
  return { session, client, members, history, standings: standingsAfter(sessionId, history, await goalsOf(client.id)) };
}

/** The session that the address names: `undefined` until it is read, and `null` if there is none. */
export function useSessionRecords(): SessionRecords | null | undefined {
  const { sessionId = '' } = useParams();
  return useStored(() => readRecords(sessionId), [sessionId]);
}
