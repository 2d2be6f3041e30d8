import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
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

const TABLES = ['logs', 'entries', 'caseloads', 'members', 'invitations', 'mailboxes', 'letters', 'channels'] as const;

/** Every row of the hub's own tables, as text. On SQLite it is every byte of its files, in use or not. */
export async function allStored(where: Where): Promise<string> {
  if ('folder' in where) {
    // Closing a file in the process that has it open would let go of SQLite's locks.
    const files = readdirSync(where.folder).map((file) => join(where.folder, file));
    const print = 'for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))';
    return execFileSync(process.execPath, ['-e', print, ...files], { encoding: 'latin1', maxBuffer: Infinity });
  }
  const rows = (database: Database) =>
    Promise.all(TABLES.map((table) => database.selectFrom(table).selectAll().execute()));
  return JSON.stringify(await inDatabase(where, rows));
}
