import type { Insertable } from 'kysely';
import type { Database, Schema } from './schema';
import { sharedTrips } from './sharedTrips';
import { wipe } from './transactions';

export type LogKind = 'table' | 'caseload' | 'channel';

/** A table's log goes by its bare id, so no request about a table can name a log of another kind. */
export const logOf = (kind: Exclude<LogKind, 'table'>, id: string): string => `${kind}:${id}`;

export interface Entry {
  /** From 1, with no gaps. */
  readonly number: number;
  /** From the sender, so that a repeat is stored once. */
  readonly id: string;
  readonly body: string;
}

export const seconds = (ms: number): number => Math.floor(ms / 1000);

type Row = Insertable<Schema['entries']>;
type Place = Pick<Row, 'log' | 'number'>;

/** Each database limits the values in one statement. */
const MOST_ROWS = 500;
/** A reading can be of a whole log, so few share one answer. */
const MOST_READINGS = 10;

function rowOf(log: string, entry: Entry, renews: boolean): Row {
  return { log, ...entry, at: renews ? seconds(Date.now()) : null };
}

/** Gives, for each row, whether it was added. Of two that clash, the earlier is. */
async function insert(database: Database, rows: readonly Row[]): Promise<boolean[]> {
  const keyOf = ({ log, number, id }: Pick<Row, 'log' | 'number' | 'id'>): string => `${log} ${number} ${id}`;
  const added = await database
    .insertInto('entries')
    // Processes that take the logs in the same order cannot deadlock.
    .values([...rows].sort((a, b) => Number(a.log > b.log) - Number(a.log < b.log)))
    .onConflict((conflict) => conflict.doNothing())
    .returning(['log', 'number', 'id'])
    .execute();
  const unclaimed = new Set(added.map(keyOf));
  return rows.map((row) => unclaimed.delete(keyOf(row)));
}

async function entriesAfter(database: Database, places: readonly Place[]): Promise<Entry[][]> {
  const rows = await database
    .selectFrom('entries')
    .select(['log', 'number', 'id', 'body'])
    .where((eb) => eb.or(places.map(({ log, number }) => eb('log', '=', log).and('number', '>', number))))
    .orderBy('number')
    .execute();
  return places.map((place) =>
    rows.flatMap(({ log, ...entry }) => (log === place.log && entry.number > place.number ? entry : [])),
  );
}

/** Append-only logs of numbered entries. Whatever a call has written is on disk when it returns. */
export class Logs {
  /** Appends share a commit, so a slow disk is waited for once, however many tables are moving. */
  private readonly write = sharedTrips(MOST_ROWS, (rows: Row[]) => insert(this.database, rows));
  private readonly read = sharedTrips(MOST_READINGS, (places: Place[]) => entriesAfter(this.database, places));

  constructor(private readonly database: Database) {}

  /** Gives false if the id or the code is taken. */
  create(log: { id: string; kind: LogKind; code: string | null }, first: Omit<Entry, 'number'>): Promise<boolean> {
    return this.database.transaction().execute(async (together) => {
      const made = await together
        .insertInto('logs')
        .values(log)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      return (
        made.numInsertedOrUpdatedRows === 1n &&
        (await insert(together, [rowOf(log.id, { ...first, number: 1 }, true)])).includes(true)
      );
    });
  }

  /**
   * Gives false if the number or the id is taken. That is how a race between processes is settled.
   * Only an entry that `renews` the log puts off its deletion.
   */
  append(log: string, entry: Entry, renews = true): Promise<boolean> {
    return this.write(rowOf(log, entry, renews));
  }

  /** Adds a last entry, and erases the code and the other entries' bodies. Their numbers stay taken. */
  async seal(log: string, last: Entry): Promise<boolean> {
    const sealed = await this.database.transaction().execute(async (together) => {
      if ((await insert(together, [rowOf(log, last, false)])).includes(false)) return false;
      const earlier = together.updateTable('entries').where('log', '=', log).where('number', '<', last.number);
      await earlier.set({ body: '' }).execute();
      await together.updateTable('logs').where('id', '=', log).set({ code: null }).execute();
      return true;
    });
    await wipe(this.database);
    return sealed;
  }

  after(log: string, number: number): Promise<Entry[]> {
    return this.read({ log, number });
  }

  async has(log: string, id: string): Promise<boolean> {
    const found = this.database.selectFrom('entries').select('number').where('log', '=', log).where('id', '=', id);
    return (await found.executeTakeFirst()) !== undefined;
  }

  async withCode(code: string): Promise<string | undefined> {
    return (await this.database.selectFrom('logs').select('id').where('code', '=', code).executeTakeFirst())?.id;
  }

  /** The last number of each of these logs that still exists. */
  async lengths(logs: readonly string[]): Promise<Map<string, number>> {
    if (logs.length === 0) return new Map();
    const rows = await this.database
      .selectFrom('logs')
      .select(({ selectFrom }) => [
        'id',
        selectFrom('entries')
          .select(({ fn }) => fn.max('number').as('last'))
          .whereRef('log', '=', 'logs.id')
          .as('last'),
      ])
      .where('id', 'in', logs)
      .execute();
    return new Map(rows.map(({ id, last }) => [id, last ?? 0]));
  }

  async count(kind: LogKind): Promise<number> {
    const counted = this.database.selectFrom('logs').select(({ fn }) => fn.countAll().as('count'));
    return Number((await counted.where('kind', '=', kind).executeTakeFirstOrThrow()).count);
  }

  /** Deletes each log of this kind that was last renewed before `time`, in milliseconds since 1970. */
  async deleteIdle(kind: LogKind, time: number): Promise<void> {
    await this.database
      .deleteFrom('logs')
      .where('kind', '=', kind)
      .where(
        ({ selectFrom }) =>
          selectFrom('entries')
            .select('at')
            .whereRef('log', '=', 'logs.id')
            .where('at', 'is not', null)
            .orderBy('number', 'desc')
            .limit(1),
        '<',
        seconds(time),
      )
      .execute();
    await wipe(this.database);
  }

  async answers(): Promise<boolean> {
    const asked = this.database.selectFrom('logs').select('id').limit(1).execute();
    return asked.then(
      () => true,
      () => false,
    );
  }
}
