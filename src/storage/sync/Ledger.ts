import { BACKUP_VERSION } from '../backup/format';
import { isSame } from '../cells';
import { SESSIONS_AT_ONCE, SMALL_KINDS, tableOf, withDatabase, type Database } from '../database';
import { load, mergeIn } from '../door';
import { newId } from '../id';
import type { Caseload } from '../place';
import { ownerOf, type CaseloadKind, type Stored } from '../records/stored';
import { isSynced, LEFT, MEMBERSHIP, outboxOf, PROGRESS, RECHECK, unsent, unsentId, type Unsent } from './outbox';

/** Records go to a hub just as they go into a backup. */
export const RECORDS_VERSION = BACKUP_VERSION;

export type SyncedRecord = Stored<CaseloadKind>;

/** How much of the hub's log this device has taken in. */
export interface Progress {
  /** New with each step, so that of two tabs which take the same step, only one counts. */
  turn: string;
  mark: { number: number; id: string } | null;
  /** The `RECORDS_VERSION` of the page that read the log. */
  version: number;
  /** The slots whose entries are from a later version, and those whose entries did not open. */
  newer: string[];
  damaged: string[];
}

/** Why a device no longer syncs. It then does not start again by itself. */
export type Left = 'stopped' | 'removed';

type Step = Pick<Progress, 'mark' | 'newer' | 'damaged'>;

/** A record that has gone since, or is a sample, needs no sending. */
export interface Outgoing {
  row: Unsent;
  record: SyncedRecord | undefined;
}

const progressIn = (db: Database): Promise<Progress | undefined> => db.table<Progress>('sync').get(PROGRESS);

async function loadEach(db: Database, rows: readonly Unsent[]): Promise<Map<string, SyncedRecord>> {
  const records: SyncedRecord[] = [];
  for (const kind of new Set(rows.map((row) => row.kind))) {
    const ids = rows.filter((row) => row.kind === kind).map(({ recordId }) => recordId);
    records.push(...(await load(db, kind, ids)));
  }
  return new Map(records.map((record) => [unsentId(record), record]));
}

/** Samples are removed without a trace, so on another device they would stay for ever. */
async function samplesAmong(db: Database, records: readonly SyncedRecord[]): Promise<Set<string>> {
  const owners = [...new Set(records.map(ownerOf))];
  const found = [...(await load(db, 'client', owners)), ...(await load(db, 'group', owners))];
  return new Set(found.filter(({ sample }) => sample).map(({ id }) => id));
}

async function startOver(db: Database): Promise<void> {
  for (const kind of [...SMALL_KINDS, 'session'] as const) {
    await outboxOf(db).bulkPut(unsent(kind, await tableOf(db, kind).toCollection().primaryKeys()));
  }
  const progress: Progress = { turn: newId(), mark: null, version: RECORDS_VERSION, newer: [], damaged: [] };
  await db.table('sync').put({ id: PROGRESS, ...progress });
  await db.table('sync').delete(RECHECK);
}

/** What a caseload keeps about its syncing: its `Membership`, its progress and its outbox. Each call is one transaction. */
export class Ledger<Membership> {
  constructor(readonly caseload: Caseload) {}

  membership(): Promise<Membership | undefined> {
    return this.within('r', async (db) => (await db.table<{ value: Membership }>('sync').get(MEMBERSHIP))?.value);
  }

  /** Gives the membership as it then stands, if there is one. */
  changeMembership(change: (now: Membership) => Membership): Promise<Membership | undefined> {
    return this.within('rw', async (db) => {
      const before = await this.membership();
      const after = before && change(before);
      if (!isSame(before, after)) await db.table('sync').put({ id: MEMBERSHIP, value: after });
      return after;
    });
  }

  /** From now on every change is noted, and all that is here waits to be sent. */
  begin(membership: Membership): Promise<void> {
    return this.within('rw', async (db) => {
      await db.table('sync').delete(LEFT);
      await db.table('sync').put({ id: MEMBERSHIP, value: membership });
      await startOver(db);
    });
  }

  end(why: Left): Promise<void> {
    return this.within('rw', async (db) => {
      await Promise.all([db.table('sync').clear(), outboxOf(db).clear()]);
      await db.table('sync').put({ id: LEFT, why });
    });
  }

  left(): Promise<Left | undefined> {
    return this.within('r', async (db) => (await db.table<{ why: Left }>('sync').get(LEFT))?.why);
  }

  progress(): Promise<Progress | undefined> {
    return this.within('r', progressIn);
  }

  waiting(): Promise<number> {
    return this.within('r', (db) => outboxOf(db).count());
  }

  isRecheckDue(): Promise<boolean> {
    return this.within('r', async (db) => (await db.table('sync').get(RECHECK)) !== undefined);
  }

  /** The log is read again from its start, and whatever does not come in just as it is here is sent. */
  recheck(): Promise<void> {
    return this.within('rw', async (db) => void ((await isSynced(db)) && (await startOver(db))));
  }

  /** Merges a page of the hub's log. */
  take(from: Progress, records: readonly SyncedRecord[], to: Step): Promise<void> {
    return this.step(from, to, async (db) => {
      await mergeIn([records], { place: this.caseload, fromHub: true });
      const rows = (await outboxOf(db).bulkGet(records.map(unsentId))).filter((row) => row !== undefined);
      const here = await loadEach(db, rows);
      const onHub = records.filter((record) => isSame(record, here.get(unsentId(record))));
      await outboxOf(db).bulkDelete(onHub.map(unsentId));
    });
  }

  /** The next records to send, which hold all that the log had up to `progress`. Deletions go first, as they make room. */
  outgoing(passOver: readonly Unsent[]): Promise<{ progress: Progress | undefined; outgoing: Outgoing[] }> {
    return this.within('r', async (db) => {
      const deletions = await outboxOf(db).where('id').startsWith('deletion/').limit(SESSIONS_AT_ONCE).toArray();
      const others = outboxOf(db).limit(SESSIONS_AT_ONCE + passOver.length);
      const rows = deletions.length > 0 ? deletions : await others.toArray();
      const records = await loadEach(db, rows);
      const samples = await samplesAmong(db, [...records.values()]);
      const isPassedOver = (row: Unsent): boolean => records.has(row.id) && passOver.some((one) => isSame(row, one));
      const outgoing = rows
        .filter((row) => !isPassedOver(row))
        .map((row) => {
          const record = records.get(row.id);
          return { row, record: record && !samples.has(ownerOf(record)) ? record : undefined };
        });
      return { progress: await progressIn(db), outgoing };
    });
  }

  sent(from: Progress, rows: readonly Unsent[], to: Step): Promise<void> {
    return this.step(from, to, async (db) => {
      const now = await outboxOf(db).bulkGet(rows.map(({ id }) => id));
      await outboxOf(db).bulkDelete(rows.filter(({ change }, at) => change === now[at]?.change).map(({ id }) => id));
    });
  }

  private step(from: Progress, { mark, newer, damaged }: Step, work: (db: Database) => Promise<void>): Promise<void> {
    return this.within('rw', async (db) => {
      if ((await progressIn(db))?.turn !== from.turn) return;
      await work(db);
      await db.table('sync').put({ ...from, mark, newer, damaged, id: PROGRESS, turn: newId() });
    });
  }

  private within<Result>(mode: 'r' | 'rw', work: (db: Database) => Promise<Result>): Promise<Result> {
    return withDatabase((db) => db.transaction(mode, db.tables, async () => work(db)), this.caseload);
  }
}
