import { mkdirSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createAdapter } from '@socket.io/postgres-adapter';
import { Kysely, PostgresDialect, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import pg from 'pg';
import { migrate, type Database, type Engine } from './schema';

export const SQLITE_FILE = 'hub.sqlite';
const PATIENCE_MS = 5000;
/** The adapter's heartbeat comes every five seconds, so even its listening connection is never this quiet. */
const SILENCE_MS = 15_000;
const MOST_WAITING = 20;

/** A folder for SQLite's file, or the address of a PostgreSQL database. */
export type Where = { readonly folder: string } | { readonly url: string };

export interface Store {
  readonly database: Database;
  readonly engine: Engine;
  /** Carries messages between the hub's processes. SQLite has none. Until its server closes, it holds a connection. */
  readonly startAdapter?: () => ReturnType<typeof createAdapter>;
  /** Whether so many queries wait for a connection that whatever can be dropped should be. */
  readonly isCrowded?: () => boolean;
}

/**
 * A libsql statement that fails for want of the write lock stays unfinished. Later writes then seem to succeed, but are never
 * committed. So the lock is always taken first, by `exec`, which leaves nothing behind.
 */
function forKysely(file: Libsql.Database): SqliteDatabase {
  function begin(): object {
    file.exec('begin immediate');
    return {};
  }
  function prepare(sql: string): SqliteStatement {
    if (/^begin/i.test(sql)) return { reader: false, run: begin } as unknown as SqliteStatement;
    const statement = file.prepare(sql) as unknown as SqliteStatement;
    if (file.inTransaction || /^(select|pragma|vacuum)/i.test(sql)) return statement;
    return {
      reader: statement.reader,
      run: file.transaction((values) => statement.run(values)).immediate,
      all: file.transaction((values) => statement.all(values)).immediate,
    } as SqliteStatement;
  }
  return {
    prepare,
    get inTransaction() {
      return file.inTransaction;
    },
    close: () => file.close(),
  };
}

async function openSqlite(folder: string): Promise<Store> {
  // Loaded only here, so that a hub on PostgreSQL needs no native code.
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, SQLITE_FILE));
  // With `synchronous = full`, a commit returns only once it is on disk.
  const pragmas = [
    `busy_timeout = ${PATIENCE_MS}`,
    'journal_mode = wal',
    'synchronous = full',
    // On macOS, a plain sync can leave the data in the drive's cache.
    'fullfsync = on',
    'foreign_keys = on',
    'secure_delete = on',
  ];
  for (const pragma of pragmas) file.exec(`pragma ${pragma}`);
  const dialect = new SqliteDialect({ database: forKysely(file) });
  return { database: new Kysely({ dialect }), engine: 'sqlite' };
}

/** The adapter connects again when its listening connection ends, but never gives the dead one back to the pool. */
function forAdapter(pool: pg.Pool): pg.Pool {
  async function connect(): Promise<pg.PoolClient> {
    const client = await pool.connect();
    return client.once('end', () => client.release(true));
  }
  return { query: pool.query.bind(pool), connect } as pg.Pool;
}

/** A database that loses power says nothing, and the system would wait on its connections for many minutes. */
function dropSilentConnections(pool: pg.Pool): void {
  const lineOf = (client: pg.PoolClient): Socket => (client as unknown as pg.Client).connection.stream as Socket;
  function drop(this: Socket): void {
    this.destroy();
  }
  pool.on('acquire', (client) => lineOf(client).setTimeout(SILENCE_MS, drop));
  pool.on('release', (_, client) => lineOf(client).setTimeout(0, drop));
}

function openPostgres(url: string): Store {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true });
  // A lost connection fails the query that was using it. Without these listeners it would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    database: new Kysely({ dialect: new PostgresDialect({ pool }) }),
    engine: 'postgres',
    isCrowded: () => pool.waitingCount > MOST_WAITING,
    startAdapter() {
      // This comes after the migrations, which may take any time.
      dropSilentConnections(pool);
      return createAdapter(forAdapter(pool));
    },
  };
}

/** Opens the database and brings it up to date. */
export async function openStore(where: Where): Promise<Store> {
  const store = 'url' in where ? openPostgres(where.url) : await openSqlite(where.folder);
  try {
    await migrate(store.database, store.engine);
    return store;
  } catch (error) {
    await store.database.destroy();
    throw error;
  }
}
