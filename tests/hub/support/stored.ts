import { openStore, type Where } from '../../../src/hub/database/open';
import type { Database } from '../../../src/hub/database/schema';

/** Looks into a hub's database, which may be in use. */
export async function inDatabase<Result>(where: Where, use: (database: Database) => Promise<Result>): Promise<Result> {
  const { database } = await openStore(where);
  return use(database).finally(() => database.destroy());
}

/** The bodies of a table's entries, in order. */
export async function readLog(where: Where, table: string): Promise<string[]> {
  const rows = await inDatabase(where, (database) =>
    database.selectFrom('entries').select('body').where('log', '=', table).orderBy('number').execute(),
  );
  return rows.map(({ body }) => body);
}
