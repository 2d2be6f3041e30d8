import type { Table } from 'dexie';
import type { Database } from '../database';
import { newId } from '../id';
import type { CaseloadKind, StoredRecord } from '../records/stored';

/** A record that the hub may lack. `change` is new with each edit, so an edit made during a push is not taken for sent. */
export interface Unsent {
  id: string;
  kind: CaseloadKind;
  recordId: string;
  change: string;
}

/** The rows of a caseload's `sync` table. */
export const [MEMBERSHIP, LEFT, PROGRESS, RECHECK] = ['membership', 'left', 'progress', 'recheck'];

export const outboxOf = (db: Database): Table<Unsent, string> => db.table('outbox');

export const unsentId = ({ kind, id }: Pick<StoredRecord, 'kind' | 'id'>): string => `${kind}/${id}`;

export function unsent(kind: CaseloadKind, recordIds: readonly string[]): Unsent[] {
  const change = newId();
  return recordIds.map((id) => ({ id: unsentId({ kind, id }), kind, recordId: id, change }));
}

export async function isSynced(db: Database): Promise<boolean> {
  return typeof db.place !== 'string' && (await db.table('sync').where('id').equals(MEMBERSHIP).count()) > 0;
}

/** Call it in the transaction that writes the records, so that no crash can part the two. */
export async function noteUnsent(db: Database, records: readonly StoredRecord[]): Promise<void> {
  // A game only lets a step go on where it stopped. Its turns are items of the session.
  const rows = records.flatMap(({ kind, id }) => (kind === 'game' || kind === 'player' ? [] : unsent(kind, [id])));
  if (rows.length > 0 && (await isSynced(db))) await outboxOf(db).bulkPut(rows);
}

/** Has the whole caseload compared with the hub's, when either may lack records that the other has long had. */
export async function askForRecheck(db: Database): Promise<void> {
  if (await isSynced(db)) await db.table('sync').put({ id: RECHECK });
}
