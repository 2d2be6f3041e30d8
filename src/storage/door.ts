import Dexie, { type Collection } from 'dexie';
import { isSame } from './cells';
import { stampAll } from './change';
import { SESSIONS_AT_ONCE, SMALL_KINDS, tableOf, withDatabase, type Database } from './database';
import { dropHeld, heldRecords } from './held';
import { merge, mergeCopies } from './merge';
import { endedEmpty } from './records/session';
import {
  isFamilyGame,
  ownerOf,
  type Kind,
  type Stored,
  type StoredDeletion,
  type StoredGame,
  type StoredRecord,
  type StoredSession,
} from './records/stored';
import { isVersion1, itemsRow, recordOf, sessionOf, sessionRow, type SessionRow } from './rows';
import { nextStamp, observe } from './clock';
import { recordsPlace, type Place } from './place';
import { askForRecheck, noteUnsent } from './sync/outbox';
import { asReadError } from './trouble';

// The door to the database. Stamped records come out with held changes merged in, and go in only through `mergeIn`.

type SmallKind = (typeof SMALL_KINDS)[number];
type GameRow = StoredGame & { savedOrder?: number };

const gameOf = ({ savedOrder, ...game }: GameRow): StoredGame => game;

const ofKind = <Of extends Kind>(kind: Of, records: readonly StoredRecord[]): Stored<Of>[] =>
  records.filter((record) => record.kind === kind) as Stored<Of>[];

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);

function clientSessions(db: Database, clientId: string): Collection<SessionRow, string> {
  return db.sessions.where('[clientId+startedAt]').between([clientId, ''], [clientId, '\uffff']);
}

/** The stored copies of those of the records that are in the database. */
export async function load<Of extends Kind>(db: Database, kind: Of, ids: string[]): Promise<Stored<Of>[]> {
  const rows = (await tableOf(db, kind).bulkGet(ids)).filter((row) => row !== undefined);
  if (kind === 'game') return (rows as GameRow[]).map(gameOf) as Stored<Of>[];
  if (kind !== 'session') return rows.map((row) => recordOf(kind, row));
  const items = await db.items.bulkGet(idsOf(rows));
  return rows.map((row, at) => sessionOf(row as SessionRow, items[at])) as Stored<Of>[];
}

/** The records that are not deleted and do not belong to a deleted client. A game goes with the last of its sessions. */
async function undeleted<Record extends StoredRecord>(db: Database, records: readonly Record[]): Promise<Record[]> {
  const sessionsOf = (record: StoredRecord): string[] => (record.kind === 'game' && record.sessionIds) || [];
  const ids = records.flatMap((record) => [record.id, ownerOf(record), ...sessionsOf(record)]);
  const gone = new Set(idsOf((await load(db, 'deletion', [...new Set(ids)])).filter(({ deleted }) => deleted)));
  for (const record of records) if (gone.has(ownerOf(record))) gone.add(record.id);
  return records.filter((record) => {
    const sessionIds = sessionsOf(record);
    if (sessionIds.length > 0) return !sessionIds.every((id) => gone.has(id));
    return record.kind === 'deletion' || !gone.has(record.id);
  });
}

/** Tells the clock of a record's stamps, so that the next edit comes after them. */
function observed<Record extends { id: string } & ({ stamp: string } | { stamps: object })>(record: Record): Record {
  const stamps = 'stamps' in record ? (Object.values(record.stamps) as string[]) : [record.stamp];
  for (const stamp of stamps) observe(record.id, stamp);
  return record;
}

async function read<Result>(work: (db: Database) => PromiseLike<Result>, place?: Place): Promise<Result> {
  try {
    return await withDatabase(work, place);
  } catch (cause) {
    throw asReadError(cause);
  }
}

/** The held records as they will be once they are saved. */
async function asIfSaved<Of extends Kind>(db: Database, kind: Of, held: StoredRecord[]): Promise<Stored<Of>[]> {
  const waiting = await undeleted(db, ofKind(kind, held));
  return mergeCopies([...(await load(db, kind, idsOf(waiting))), ...waiting]);
}

/** Held changes are listed after the database answers as well as before, since opening it can add some. */
async function withHeld<Of extends Kind, Row extends { id: string }>(
  db: Database,
  kind: Of,
  stored: () => PromiseLike<Row[]>,
  asRow: (record: Stored<Of>) => Row,
): Promise<Row[]> {
  const before = heldRecords(db.place);
  const rows = await stored();
  const held = ofKind(kind, [...before, ...heldRecords(db.place)]);
  if (held.length === 0) return rows;
  const changed = (await asIfSaved(db, kind, held)).map(asRow);
  return [...new Map([...rows, ...changed].map((row) => [row.id, row])).values()];
}

/** The record for each id, with a session's items. */
export function findEach<Of extends Kind>(kind: Of, ids: string[], place?: Place): Promise<(Stored<Of> | undefined)[]> {
  return read(async (db) => {
    const records = await withHeld<Of, Stored<Of>>(
      db,
      kind,
      () => load(db, kind, ids),
      (record) => record,
    );
    const byId = new Map(records.map((record) => [record.id, observed(record)]));
    return ids.map((id) => byId.get(id));
  }, place);
}

export async function findRecord<Of extends Kind>(
  kind: Of,
  id: string,
  place?: Place,
): Promise<Stored<Of> | undefined> {
  return (await findEach(kind, [id], place))[0];
}

/** All the records of a kind, or one client's. */
export function findRecords<Of extends SmallKind>(kind: Of, clientId?: string, place?: Place): Promise<Stored<Of>[]> {
  return read(async (db) => {
    const table = tableOf(db, kind);
    const owner = 'clientId' in table.schema.idxByName ? 'clientId' : 'id';
    const rows = clientId === undefined ? table : table.where(owner).equals(clientId);
    const stored = (): PromiseLike<Stored<Of>[]> => rows.toArray((all) => all.map((row) => recordOf(kind, row)));
    const records = await withHeld<Of, Stored<Of>>(db, kind, stored, (record) => record);
    return records.filter((record) => clientId === undefined || ownerOf(record) === clientId).map(observed);
  }, place);
}

const isListed = (row: SessionRow): boolean => !endedEmpty(row);

export type SessionQuery =
  { id: string } | { groupId: string } | { open: true } | { clientId: string; latest?: number };

/** Each query has an index, so that its cost does not grow with the caseload, and a test for held changes. */
function indexFor(db: Database, query: SessionQuery): [Collection<SessionRow, string>, (row: SessionRow) => boolean] {
  if ('id' in query) return [db.sessions.where('id').equals(query.id), ({ id }) => id === query.id];
  if ('groupId' in query) return [db.sessions.where(query), ({ groupId }) => groupId === query.groupId];
  if ('open' in query) return [db.sessions.orderBy('openSince'), ({ openSince }) => openSince !== undefined];
  const all = clientSessions(db, query.clientId);
  // The index is in the order of the wall clock, which can go back, so one more than is wanted is read.
  const rows =
    query.latest === undefined
      ? all
      : all
          .reverse()
          .filter(isListed)
          .limit(query.latest + 1);
  return [rows, (row) => row.clientId === query.clientId && isListed(row)];
}

/** Sessions with their totals, in no order, without reading the items of any that has no held change. */
export function findSessions(query: SessionQuery, place?: Place): Promise<SessionRow[]> {
  return read(async (db) => {
    const [index, matches] = indexFor(db, query);
    async function stored(): Promise<SessionRow[]> {
      const rows = await index.toArray();
      if (!rows.some(isVersion1)) return rows;
      return (await load(db, 'session', idsOf(rows))).map(sessionRow);
    }
    return (await withHeld(db, 'session', stored, sessionRow)).filter(matches).map(observed);
  }, place);
}

/** The id of the family's game that reached the database last. */
export function lastSavedGame(): Promise<string | undefined> {
  return read(async (db) => (await db.games.orderBy('savedOrder').last())?.id, 'plain');
}

export async function deletedIds(): Promise<Set<string>> {
  return new Set(idsOf((await findRecords('deletion')).filter(({ deleted }) => deleted)));
}

function sessionIdsOf(db: Database, clientId: string | undefined): PromiseLike<string[]> {
  return (clientId === undefined ? db.sessions.toCollection() : clientSessions(db, clientId)).primaryKeys();
}

/** About how many records `pagesOf` will give. */
export function countRecords(clientId?: string, place?: Place): Promise<number> {
  return read(async (db) => {
    if (clientId !== undefined) return clientSessions(db, clientId).count();
    const counts = await Promise.all([...SMALL_KINDS, 'session' as const].map((kind) => tableOf(db, kind).count()));
    return counts.reduce((sum, count) => sum + count, 0);
  }, place);
}

/** Every record but games, or one client's, a page at a time. A worker cannot see held changes, so it is given them. */
export async function* pagesOf(
  options: { clientId?: string; held?: StoredRecord[]; place?: Place } = {},
): AsyncGenerator<StoredRecord[]> {
  const { clientId, place = recordsPlace(), held: given = heldRecords(place) } = options;
  const wanted = given.filter((record) => clientId === undefined || ownerOf(record) === clientId);
  const held = await read((db) => undeleted(db, wanted), place);
  for (const kind of SMALL_KINDS) {
    if (kind === 'deletion' && clientId !== undefined) continue;
    const page = mergeCopies<StoredRecord>([...(await findRecords(kind, clientId, place)), ...ofKind(kind, held)]);
    if (page.length > 0) yield page;
  }
  const heldSessions = ofKind('session', held);
  const ids = [...new Set([...(await read((db) => sessionIdsOf(db, clientId), place)), ...idsOf(heldSessions)])];
  for (let from = 0; from < ids.length; from += SESSIONS_AT_ONCE) {
    const page = ids.slice(from, from + SESSIONS_AT_ONCE);
    const stored = await read((db) => load(db, 'session', page), place);
    const sessions = mergeCopies([...stored, ...heldSessions.filter(({ id }) => page.includes(id))]);
    yield sessions.filter((session) => !endedEmpty({ ...session, itemCount: session.items.length }));
  }
}

/** What a merge did. Deletions, games and the records that were left out as deleted are not counted. */
export interface Merged {
  added: number;
  updated: number;
  /** Already here, with nothing new. */
  kept: number;
  newItems: number;
  sessionsWithNewItems: number;
}

/** Takes records out of the database with all that is theirs, and gives the ids of the sessions among that. */
async function purge(db: Database, ids: string[]): Promise<string[]> {
  const sessionIds = [...ids];
  for (const id of ids) sessionIds.push(...(await sessionIdsOf(db, id)));
  await db.sessions.bulkDelete(sessionIds);
  await db.items.bulkDelete(sessionIds);
  for (const table of [db.clients, db.groups]) await table.bulkDelete(ids);
  for (const table of [db.plans, db.goals, db.assignments]) {
    await table.bulkDelete(ids);
    await table.where('clientId').anyOf(ids).delete();
  }
  // A group's game holds seat numbers only, and stays for as long as another member's session does.
  for (const game of await db.games.where('sessionIds').anyOf(sessionIds).toArray()) {
    if (!(await db.sessions.bulkGet(game.sessionIds ?? [])).some(Boolean)) await db.games.delete(game.id);
  }
  return sessionIds;
}

function dropHeldOf(place: Place, ids: readonly string[]): void {
  const gone = new Set(ids);
  for (const record of heldRecords(place)) if (gone.has(ownerOf(record))) gone.add(record.id);
  dropHeld(place, (record) =>
    record.kind === 'game' ? !!record.sessionIds?.every((id) => gone.has(id)) : gone.has(record.id),
  );
}

async function putGames(db: Database, games: StoredGame[]): Promise<void> {
  let savedOrder = (await db.games.orderBy('savedOrder').last())?.savedOrder ?? 0;
  await db.games.bulkPut(games.map((game) => (game.sessionIds ? game : { ...game, savedOrder: ++savedOrder })));
}

async function putSessions(db: Database, sessions: StoredSession[], before: Map<string, StoredRecord>): Promise<void> {
  const hasNewItems = ({ id, items }: StoredSession): boolean =>
    !isSame(items, (before.get(id) as StoredSession | undefined)?.items);
  await db.sessions.bulkPut(sessions.map(sessionRow));
  await db.items.bulkPut(sessions.filter(hasNewItems).map(itemsRow));
}

function count(merged: Merged, before: StoredRecord | undefined, after: StoredRecord, same: boolean): void {
  if (after.kind === 'deletion' || after.kind === 'game') return;
  merged[!before ? 'added' : same ? 'kept' : 'updated']++;
  const itemCount = (record?: StoredRecord): number => (record?.kind === 'session' ? record.items.length : 0);
  merged.newItems += itemCount(after) - itemCount(before);
  merged.sessionsWithNewItems += Number(itemCount(after) > itemCount(before));
}

/** Merges records of one kind with their stored copies, and writes and gives those that changed. */
async function mergeKind<Of extends Kind>(
  db: Database,
  kind: Of,
  records: Stored<Of>[],
  merged: Merged,
): Promise<Stored<Of>[]> {
  const stored = new Map((await load(db, kind, idsOf(records))).map((record) => [record.id, record]));
  const changed = mergeCopies(records).flatMap((record) => {
    const before = stored.get(record.id);
    const after = before && isSame(before, record) ? before : merge(before ?? record, record);
    const same = before !== undefined && isSame(before, after);
    count(merged, before, after, same);
    return same ? [] : [after];
  });
  if (kind === 'session') await putSessions(db, changed as StoredSession[], stored);
  else if (kind === 'game') await putGames(db, changed as StoredGame[]);
  else await tableOf(db, kind).bulkPut(changed);
  return changed;
}

/** Gives the ids of what the batch deleted. */
async function mergeBatch(
  db: Database,
  batch: readonly StoredRecord[],
  merged: Merged,
  fromHub: boolean,
): Promise<string[]> {
  const deletions = await mergeKind(db, 'deletion', ofKind('deletion', batch), merged);
  const changed: StoredRecord[][] = [deletions];
  const deleted = idsOf(deletions.filter((deletion) => deletion.deleted));
  const gone = deleted.length > 0 ? await purge(db, deleted) : [];
  const wanted = await undeleted(db, batch);
  for (const kind of new Set(wanted.map((record) => record.kind))) {
    if (kind !== 'deletion') changed.push(await mergeKind(db, kind, ofKind(kind, wanted), merged));
  }
  if (!fromHub) await noteUnsent(db, changed.flat());
  // While a record was deleted, this device or the hub may have dropped some of what is its own.
  if (deleted.length < deletions.length) await askForRecheck(db);
  return gone;
}

/** The facts that records are deleted, or brought back, each stamped after any earlier fact about that record. */
async function deletionsOf(db: Database, ids: readonly string[], deleted: boolean): Promise<StoredDeletion[]> {
  (await load(db, 'deletion', [...ids])).forEach(observed);
  return ids.map((id) => stampAll('deletion', { id, deleted, updatedAt: Date.now() }, nextStamp(id)));
}

type Batches = Iterable<readonly StoredRecord[]> | AsyncIterable<readonly StoredRecord[]>;

interface MergeOptions {
  bringBack?: readonly string[];
  remove?: readonly string[];
  place?: Place;
  /** The hub has these records, so they are not sent to it. */
  fromHub?: boolean;
}

/**
 * The one way in: all or nothing, and one at a time across tabs. A record that is deleted here, or whose client is,
 * is left out unless that id is in `bringBack`. A source may read a file between batches, but must not call storage.
 */
export async function mergeIn(
  batches: Batches,
  { bringBack = [], remove = [], place = recordsPlace(), fromHub = false }: MergeOptions = {},
): Promise<Merged> {
  const merged: Merged = { added: 0, updated: 0, kept: 0, newItems: 0, sessionsWithNewItems: 0 };
  const gone: string[] = [];
  await withDatabase(
    (db) =>
      db.transaction('rw', db.tables, async () => {
        const take = async (batch: readonly StoredRecord[]): Promise<void> => {
          for (const id of await mergeBatch(db, batch, merged, fromHub)) gone.push(id);
        };
        if (bringBack.length > 0) await take(await deletionsOf(db, bringBack, false));
        if (remove.length > 0) await take(await deletionsOf(db, remove, true));
        if (Symbol.iterator in batches) {
          for (const batch of batches) await take(batch);
          return;
        }
        // A transaction ends as soon as it has nothing to do, so Dexie keeps it busy while the source reads.
        const source = batches[Symbol.asyncIterator]();
        const next = (): Promise<IteratorResult<readonly StoredRecord[]>> =>
          Dexie.waitFor(
            Dexie.ignoreTransaction(() => source.next()),
            Infinity,
          );
        for (let step = await next(); !step.done; step = await next()) await take(step.value);
      }),
    place,
  );
  if (gone.length > 0) dropHeldOf(place, gone);
  return merged;
}

/** Removes these clients or groups with all that is theirs, and leaves no deletions, so that a backup restores them. */
export async function forget(ids: string[]): Promise<void> {
  const place = recordsPlace();
  dropHeldOf(place, await withDatabase((db) => db.transaction('rw', db.tables, () => purge(db, ids)), place));
}

/** Removes every record but a family's games, and gives whether it did. `isWanted` is asked in the same transaction. */
export async function forgetAll(place: Place, isWanted?: (db: Database) => Promise<boolean>): Promise<boolean> {
  const done = await withDatabase(
    (db) =>
      db.transaction('rw', db.tables, async () => {
        if (isWanted && !(await isWanted(db))) return false;
        for (const table of db.tables) if (table.name !== 'games') await table.clear();
        await db.games.bulkDelete(await db.games.orderBy('sessionIds').primaryKeys());
        return true;
      }),
    place,
  );
  if (done) dropHeld(place, (record) => !isFamilyGame(record));
  return done;
}
