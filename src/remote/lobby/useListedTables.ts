import { useEffect, useState } from 'react';
import { forgetTable, keepTable, keptTables } from '../keptTables';
import { MOST_GLANCES, type Glance } from '../protocol';
import { listTables, type Listed } from './glances';
import { useConnection } from './useConnection';

const POLL_MS = 10_000;

/** This device's tables, asked after for as long as the page can be seen. */
export function useListedTables(): readonly Listed[] {
  const { line, ask } = useConnection();
  const [listed, setListed] = useState(() => listTables(keptTables(), new Map(), Date.now()));

  useEffect(() => {
    if (line !== 'open') return;
    let asking = false;
    async function glance(): Promise<void> {
      const ids = keptTables().map(({ id }) => id);
      const glances = new Map<string, Glance | null>();
      while (ids.length > 0) {
        const tables = ids.splice(0, MOST_GLANCES);
        const answer = await ask({ kind: 'glance', tables });
        if (!answer?.ok) return;
        tables.forEach((id, at) => glances.set(id, answer.glances[at] ?? null));
      }
      const kept = keptTables();
      const latest = listTables(kept, glances, Date.now());
      for (const { id, overAt } of kept) {
        const table = latest.find((one) => one.id === id);
        if (!table) forgetTable(id);
        else if (table.overAt !== overAt) keepTable(id, { overAt: table.overAt });
      }
      setListed(latest);
    }
    function poll(): void {
      if (document.hidden || asking) return;
      asking = true;
      void glance().finally(() => (asking = false));
    }
    poll();
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [line, ask]);

  return listed;
}
