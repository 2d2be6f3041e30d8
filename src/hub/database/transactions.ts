import { sql, SqliteAdapter } from 'kysely';
import type { Refusal } from '../../remote/protocol';
import type { Database } from './schema';

const isSqlite = (database: Database): boolean => database.getExecutor().adapter instanceof SqliteAdapter;

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super();
  }
}

/** Does the work whole or not at all. If it ends in a refusal, what it wrote is undone. */
export async function atomically<Result extends object>(
  database: Database,
  work: (together: Database) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  try {
    return await database.transaction().execute(async (together) => {
      const result = await work(together);
      if (typeof result === 'string') throw new Refused(result);
      return result;
    });
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

/** Reads the database as it stood at one moment. */
export function inSnapshot<Result>(database: Database, read: (still: Database) => Promise<Result>): Promise<Result> {
  return database.transaction().setIsolationLevel('repeatable read').execute(read);
}

/** Makes the log's other writers wait until this transaction ends. On SQLite, every transaction does that. */
export async function lockLog(together: Database, log: string): Promise<void> {
  if (!isSqlite(together)) await together.selectFrom('logs').select('id').where('id', '=', log).forUpdate().execute();
}

/** SQLite's write-ahead file holds what was erased until it is emptied. */
export async function wipe(database: Database): Promise<void> {
  if (isSqlite(database)) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

/** Each database limits the values in one statement. */
export function inBatches<Item>(items: readonly Item[], size = 1000): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
