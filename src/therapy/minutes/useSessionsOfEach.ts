import { useEffect, useState } from 'react';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { watch } from '../../storage/watch';

type ByClient = ReadonlyMap<string, readonly Session[]>;

/**
 * Each client's sessions without their tallies, or `undefined` until all have been read. Each client is watched apart,
 * so that confirming one session does not read the whole caseload again.
 */
export function useSessionsOfEach(clientIds: readonly string[]): ByClient | undefined {
  const key = JSON.stringify([...clientIds].sort());
  const [read, setRead] = useState<{ sessions: ByClient } | { error: unknown }>({ sessions: new Map() });

  useEffect(() => {
    const ids = JSON.parse(key) as string[];
    const sessions = new Map<string, Session[]>();
    const stops = ids.map((id) =>
      watch(
        () => sessionsOf(id),
        (found) => {
          const light = found.map((session) => ({ ...session, tallies: [] }));
          if (sessions.set(id, light).size === ids.length) setRead({ sessions: new Map(sessions) });
        },
        (error) => setRead({ error }),
      ),
    );
    return () => stops.forEach((stop) => stop());
  }, [key]);

  if ('error' in read) throw read.error;
  return clientIds.every((id) => read.sessions.has(id)) ? read.sessions : undefined;
}
