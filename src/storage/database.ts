import Dexie, { type Table, type Transaction } from 'dexie';
import type { Kind, Stored, StoredGame } from './records/stored';
import { itemsRow, recordOf, sessionOf, sessionRow, type ItemsRow, type SessionRow } from './rows';

export type Database = Dexie & {
  clients: Table<Stored<'client'>, string>;
  plans: Table<Stored<'plan'>, string>;
  goals: Table<Stored<'goal'>, string>;
  assignments: Table<Stored<'assignment'>, string>;
  deletions: Table<Stored<'deletion'>, string>;
  sessions: Table<SessionRow, string>;
  items: Table<ItemsRow, string>;
  /** `savedOrder` counts the saves of a family's games on this device, whatever its clock says. */
  games: Table<StoredGame & { savedOrder?: number }, string>;
};

/** The kinds whose records are each one row, as it is. */
export const SMALL_KINDS = ['deletion', 'client', 'plan', 'goal', 'assignment'] as const;
export const SESSIONS_AT_ONCE = 50;

export const tableOf = (db: Pick<Transaction, 'table'>, kind: Kind): Table<{ id: string }, string> =>
  db.table(`${kind}s`);

const OPENING_LIMIT_MS = 10_000;

let current: Database | undefined;
let opening: Database | undefined;
let upgrading = false;
let prepare: ((db: Database) => Promise<void>) | undefined;

async function upgrade(transaction: Transaction): Promise<void> {
  upgrading = true;
  for (const kind of SMALL_KINDS) {
    const table = tableOf(transaction, kind);
    await table.bulkPut((await table.toArray()).map((row) => recordOf(kind, row)));
  }
  const [sessions, items] = [transaction.table<SessionRow>('sessions'), transaction.table<ItemsRow>('items')];
  const ids = await sessions.toCollection().primaryKeys();
  for (let from = 0; from < ids.length; from += SESSIONS_AT_ONCE) {
    const page = ids.slice(from, from + SESSIONS_AT_ONCE);
    const [rows, itemRows] = [await sessions.bulkGet(page), await items.bulkGet(page)];
    const records = rows.flatMap((row, at) => (row ? [sessionOf(row, itemRows[at])] : []));
    await sessions.bulkPut(records.map(sessionRow));
    await items.bulkPut(records.map(itemsRow));
  }
}

function declare(): Database {
  const db = new Dexie('chicken-yard', { cache: 'disabled' }) as Database;
  db.version(1).stores({
    clients: 'id',
    plans: 'id, clientId',
    goals: 'id, clientId',
    assignments: 'id, clientId',
    sessions: 'id, [clientId+startedAt], groupId',
    items: 'id',
    deletions: 'id',
  });
  db.version(2)
    .stores({ sessions: 'id, [clientId+startedAt], groupId, openSince', games: 'id, *sessionIds, savedOrder' })
    .upgrade(upgrade);
  db.on('ready', (opened) => prepare?.(opened as Database), true);
  return db;
}

/** Sets what is done each time the database opens, before any read is answered. */
export function whenOpened(work: (db: Database) => Promise<void>): void {
  prepare = work;
}

/**
 * Some browsers never answer a request to open, and a frozen tab with the old version can block one. Closing fails
 * whatever waits. A connection that failed to open is thrown away, so that the next use starts afresh.
 */
function open(db: Database): void {
  opening = db;
  const timer = setTimeout(() => upgrading || db.close(), OPENING_LIMIT_MS);
  function finish(): void {
    clearTimeout(timer);
    upgrading = false;
    if (opening === db) opening = undefined;
  }
  Dexie.ignoreTransaction(() => db.open()).then(finish, () => {
    finish();
    if (current === db) current = undefined;
  });
}

/** The only way to the database. After a failure the next use reconnects, as an iPad needs when it wakes. */
export async function withDatabase<Result>(work: (db: Database) => PromiseLike<Result>): Promise<Result> {
  const db = (current ??= declare());
  if (opening !== db && !db.isOpen()) open(db);
  try {
    return await work(db);
  } catch (error) {
    if (opening !== db && db.isOpen()) db.close({ disableAutoOpen: false });
    throw error;
  }
}
