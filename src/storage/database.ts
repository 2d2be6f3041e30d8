import Dexie, { type Table, type Transaction } from 'dexie';
import { connect, type Connection } from './connection';
import { sealedRows } from './lock/sealedRows';
import { recordsPlace, type Caseload, type Place } from './place';
import type { Kind, Stored, StoredGame } from './records/stored';
import { itemsRow, recordOf, sessionOf, sessionRow, type ItemsRow, type SessionRow } from './rows';

export type Database = Dexie & {
  place: Place;
  clients: Table<Stored<'client'>, string>;
  plans: Table<Stored<'plan'>, string>;
  goals: Table<Stored<'goal'>, string>;
  assignments: Table<Stored<'assignment'>, string>;
  groups: Table<Stored<'group'>, string>;
  therapists: Table<Stored<'therapist'>, string>;
  deletions: Table<Stored<'deletion'>, string>;
  sessions: Table<SessionRow, string>;
  items: Table<ItemsRow, string>;
  /** `savedOrder` counts the saves of a family's games on this device, whatever its clock says. */
  games: Table<StoredGame & { savedOrder?: number }, string>;
};

const VERSION_1_KINDS = ['deletion', 'client', 'plan', 'goal', 'assignment'] as const;

/** The kinds whose records are each one row, as it is. */
export const SMALL_KINDS = [...VERSION_1_KINDS, 'group', 'therapist'] as const;
export const SESSIONS_AT_ONCE = 50;

export const tableOf = (db: Pick<Transaction, 'table'>, kind: Kind): Table<{ id: string }, string> =>
  db.table(`${kind}s`);

const VERSION_1_TABLES = {
  clients: 'id',
  plans: 'id, clientId',
  goals: 'id, clientId',
  assignments: 'id, clientId',
  sessions: 'id, [clientId+startedAt], groupId',
  items: 'id',
  deletions: 'id',
};

/** In a caseload, the fields that are named here are all that can be read without its key. */
const TABLES = {
  ...VERSION_1_TABLES,
  sessions: 'id, [clientId+startedAt], groupId, openSince',
  games: 'id, *sessionIds, savedOrder',
};

const LATER_TABLES = { groups: 'id', therapists: 'id' };

let prepare: ((db: Database) => Promise<void>) | undefined;

async function upgrade(transaction: Transaction): Promise<void> {
  for (const kind of VERSION_1_KINDS) {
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

function declarePlain(onUpgrade: () => void): Database {
  const db = Object.assign(new Dexie('chicken-yard', { cache: 'disabled' }), { place: 'plain' }) as Database;
  db.version(1).stores(VERSION_1_TABLES);
  db.version(2)
    .stores(TABLES)
    .upgrade((transaction) => {
      onUpgrade();
      return upgrade(transaction);
    });
  db.version(3).stores(LATER_TABLES);
  db.on('ready', (opened) => prepare?.(opened as Database), true);
  return db;
}

/** A caseload's database as the browser has it. `damaged` keeps what could not be read, and `carried` is for shredding. */
export function declareSealed(id: string): Dexie {
  // A plain copy is removed once the caseload has it, so by then it must be on the disk.
  const db = new Dexie(`chicken-yard-caseload-${id}`, { cache: 'disabled', chromeTransactionDurability: 'strict' });
  db.version(2).stores({ ...TABLES, ...LATER_TABLES, damaged: 'id', carried: 'id' });
  db.version(3).stores({ sync: 'id', outbox: 'id' });
  return db;
}

function declarePlaytimes(): Database {
  const db = new Dexie('chicken-yard-playtimes', { cache: 'disabled' });
  db.version(2).stores({ ...TABLES, ...LATER_TABLES });
  return Object.assign(db, { place: 'playtimes' }) as Database;
}

const unsealed = { plain: connect(declarePlain), playtimes: connect(declarePlaytimes) };
const caseloads = new Map<string, Connection<Database>>();

function connectionTo(place: Place): Connection<Database> {
  if (typeof place === 'string') return unsealed[place];
  const declare = (): Database =>
    Object.assign(declareSealed(place.id).use(sealedRows(place.key)), { place }) as Database;
  const connection = caseloads.get(place.id) ?? connect(declare);
  caseloads.set(place.id, connection);
  return connection;
}

/** Lets go of a caseload's database, and so of its key. */
export function disconnect({ id }: Caseload): void {
  caseloads.get(id)?.close();
  caseloads.delete(id);
}

/** Sets what is done each time the plain database opens, before any read is answered. */
export function whenOpened(work: (db: Database) => Promise<void>): void {
  prepare = work;
}

/** The only way to the records. */
export async function withDatabase<Result>(
  work: (db: Database) => PromiseLike<Result>,
  place?: Place,
): Promise<Result> {
  return connectionTo(place ?? recordsPlace()).use(work);
}
