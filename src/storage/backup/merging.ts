import type { Table } from 'dexie';
import { db } from '../database';
import { mergeItems, unpackItems } from '../items';
import { putSessionRows, sessionRows, type SessionRows } from '../sessions';
import type { OnProgress } from './format';
import type { Backup } from './reading';

const SESSIONS_AT_ONCE = 100;

interface Stamped {
  id: string;
  updatedAt: number;
  clientId?: string;
}

/** What a backup holds, and which of it was deleted on this device. */
export interface Preview {
  madeAt: string;
  clients: { id: string; name: string; deleted: boolean }[];
  counts: Record<'sessions' | 'items' | 'goals' | 'plans', number>;
  /** The ids of sessions, goals, plans and assignments that were deleted one by one. */
  deletedRecords: string[];
}

export interface Merged {
  added: number;
  updated: number;
  /** Here already, and the same or newer. */
  kept: number;
}

const deletedIds = async (): Promise<Set<string>> => new Set(await db.deletions.toCollection().primaryKeys());

export async function previewBackup(backup: Backup): Promise<Preview> {
  const deleted = await deletedIds();
  const sessions = backup.session.map((rows) => rows.session);
  return {
    madeAt: backup.madeAt,
    clients: backup.client.map(({ id, name }) => ({ id, name, deleted: deleted.has(id) })),
    counts: {
      sessions: sessions.length,
      items: sessions.reduce((sum, session) => sum + session.itemCount, 0),
      goals: backup.goal.length,
      plans: backup.plan.length,
    },
    deletedRecords: [...sessions, ...backup.goal, ...backup.plan, ...backup.assignment]
      .map((record) => record.id)
      .filter((id) => deleted.has(id)),
  };
}

async function mergeRecords<Saved extends Stamped>(
  table: Table<Saved, string>,
  records: Saved[],
  merged: Merged,
): Promise<void> {
  const here = await table.bulkGet(records.map((record) => record.id));
  const newer = records.filter((record, at) => {
    const saved = here[at];
    const fate = !saved ? 'added' : record.updatedAt > saved.updatedAt ? 'updated' : 'kept';
    merged[fate]++;
    return fate !== 'kept';
  });
  await table.bulkPut(newer);
}

/** The newer version of a session wins, but an item that only the older one has is never dropped. */
async function mergeSessions(batch: SessionRows[], merged: Merged): Promise<void> {
  const here = await db.sessions.bulkGet(batch.map((rows) => rows.session.id));
  const changed: SessionRows[] = [];
  for (const [at, rows] of batch.entries()) {
    const saved = here[at];
    if (!saved) {
      merged.added++;
      changed.push(rows);
    } else if (rows.session.updatedAt === saved.updatedAt) merged.kept++;
    else {
      const [ours, theirs] = [unpackItems(await db.items.get(saved.id)), unpackItems(rows.items)];
      const isNewer = rows.session.updatedAt > saved.updatedAt;
      const items = isNewer ? mergeItems(ours, theirs) : mergeItems(theirs, ours);
      const differs = isNewer || items.length > ours.length;
      merged[differs ? 'updated' : 'kept']++;
      if (differs) changed.push(sessionRows(isNewer ? rows.session : saved, items));
    }
  }
  await putSessionRows(changed);
}

/** All or nothing. What was deleted here stays deleted unless its id is in `bringBack`, and nothing here is deleted. */
export function mergeBackup(
  backup: Backup,
  bringBack: readonly string[] = [],
  onProgress: OnProgress = () => {},
): Promise<Merged> {
  return db.transaction('rw', db.tables, async () => {
    const merged: Merged = { added: 0, updated: 0, kept: 0 };
    await db.deletions.bulkDelete([...bringBack]);
    const deleted = await deletedIds();
    const wanted = ({ id, clientId = id }: Stamped): boolean => !deleted.has(id) && !deleted.has(clientId);

    await mergeRecords(db.clients, backup.client.filter(wanted), merged);
    await mergeRecords(db.plans, backup.plan.filter(wanted), merged);
    await mergeRecords(db.goals, backup.goal.filter(wanted), merged);
    await mergeRecords(db.assignments, backup.assignment.filter(wanted), merged);
    const sessions = backup.session.filter((rows) => wanted(rows.session));
    for (let from = 0; from < sessions.length; from += SESSIONS_AT_ONCE) {
      await mergeSessions(sessions.slice(from, from + SESSIONS_AT_ONCE), merged);
      onProgress(Math.min(1, (from + SESSIONS_AT_ONCE) / sessions.length));
    }

    const tables = [db.clients, db.plans, db.goals, db.assignments, db.sessions];
    const present = new Set((await Promise.all(tables.map((table) => table.toCollection().primaryKeys()))).flat());
    await db.deletions.bulkPut(backup.deletion.filter(({ id }) => !present.has(id) && !deleted.has(id)));
    return merged;
  });
}
