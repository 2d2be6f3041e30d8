import { Migrator, sql, type Generated, type Kysely, type Migration } from 'kysely';

export interface Schema {
  logs: { id: string; kind: string; code: string | null };
  /** `at` is in whole seconds since 1970. An entry that does not keep its log from being deleted has none. */
  entries: { log: string; number: number; id: string; body: string; at: number | null };
  /** The PostgreSQL adapter of socket.io passes its larger messages between processes through this. */
  socket_io_attachments: { id: Generated<string>; created_at: Generated<Date>; payload: Buffer };
}

export type Database = Kysely<Schema>;
export type Engine = 'sqlite' | 'postgres';

/** The database's version is how many of these it has had. A released one is never changed. */
export const migrationsFor = (engine: Engine): Record<string, Migration> => ({
  '001-logs': {
    async up({ schema }) {
      await schema
        .createTable('logs')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('code', 'text', (column) => column.unique())
        .execute();
      await schema
        .createTable('entries')
        .addColumn('log', 'text', (column) => column.notNull().references('logs.id').onDelete('cascade'))
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint')
        .addPrimaryKeyConstraint('entries_in_order', ['log', 'number'])
        .addUniqueConstraint('entries_once', ['log', 'id'])
        .execute();
      if (engine === 'sqlite') return;
      await schema
        .createTable('socket_io_attachments')
        .addColumn('id', 'bigserial', (column) => column.unique())
        .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
        .addColumn('payload', 'bytea')
        .execute();
    },
  },
});

/** The database was last used by a later version of the hub. It has not been touched. */
export class NewerDatabaseError extends Error {}

/** Brings the database up to date, whole or not at all. Processes that start together take turns. */
export async function migrate(database: Database, engine: Engine, migrations = migrationsFor(engine)): Promise<void> {
  async function toLatest(db: Database): Promise<void> {
    const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
    if (!error) return;
    throw /previously executed migration .* is missing/.test(String(error)) ? new NewerDatabaseError() : error;
  }
  // Kysely puts migrations in a transaction by itself only on PostgreSQL.
  if (engine === 'postgres') return toLatest(database);
  await database.connection().execute(async (alone) => {
    await sql`begin immediate`.execute(alone);
    try {
      await toLatest(alone);
      await sql`commit`.execute(alone);
    } catch (error) {
      await sql`rollback`.execute(alone);
      throw error;
    }
  });
}
