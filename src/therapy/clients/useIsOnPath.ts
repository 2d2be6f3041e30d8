import { isPathWork } from '../../children/grown-ups/minutes';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { assignments, plans } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';

/** Whether a client has the path or one of its strands in a session, in a plan of their own or in one sent home. */
export function useIsOnPath({ id }: Client, sessions: readonly Session[] = []): boolean {
  const planned = useStored(async () => [...(await plans.ofClient(id)), ...(await assignments.ofClient(id))], [id]);
  return [...sessions, ...(planned ?? [])].some(({ steps }) => steps.some(isPathWork));
}
