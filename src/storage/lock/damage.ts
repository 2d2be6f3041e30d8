import type Dexie from 'dexie';
import { declareSealed, SESSIONS_AT_ONCE, withDatabase } from '../database';
import { newId } from '../id';
import { openCaseload, type Caseload } from '../place';
import { askForRecheck } from '../sync/outbox';
import { refreshWatchers } from '../watch';
import { unsealRow, type SealedRow } from './sealedRows';

async function damagedIds(db: Dexie, key: Uint8Array, name: string): Promise<string[]> {
  const table = db.table<SealedRow, string>(name);
  const ids = await table.toCollection().primaryKeys();
  const damaged: string[] = [];
  for (let from = 0; from < ids.length; from += SESSIONS_AT_ONCE) {
    for (const row of await table.bulkGet(ids.slice(from, from + SESSIONS_AT_ONCE))) {
      try {
        if (row) unsealRow(key, table.core.schema, row);
      } catch {
        damaged.push((row as SealedRow).id);
      }
    }
  }
  return damaged;
}

export async function opensAClient({ id, key }: Caseload): Promise<boolean> {
  const db = declareSealed(id);
  try {
    return (await db.table('clients').count()) > (await damagedIds(db, key, 'clients')).length;
  } finally {
    db.close();
  }
}

/** Moves each record that does not open out of the way, so that the others do and a backup or a hub can bring it back. */
export async function setDamagedAside(): Promise<void> {
  const caseload = openCaseload();
  if (!caseload) return;
  const db = declareSealed(caseload.id);
  try {
    await db.transaction('rw', db.tables, async () => {
      for (const { name } of db.tables.filter((table) => table.name !== 'damaged')) {
        const ids = await damagedIds(db, caseload.key, name);
        // A session's totals are worked out from its items, so neither stays without the other.
        for (const from of name === 'sessions' || name === 'items' ? ['sessions', 'items'] : [name]) {
          const rows = await db.table<SealedRow>(from).bulkGet(ids);
          await db.table('damaged').bulkAdd(rows.map((row) => ({ id: newId(), from, row })));
          await db.table(from).bulkDelete(ids);
        }
      }
    });
  } finally {
    db.close();
  }
  await withDatabase(askForRecheck, caseload);
  refreshWatchers();
}
