import { Migrator, sql, type Generated, type Kysely, type Migration } from 'kysely';

export interface Schema {
  logs: { id: string; kind: string; code: string | null };
  entries: {
    log: string;
    number: number;
    id: string;
    body: string;
    /** In whole seconds since 1970: when the entry renewed its table, or when a caseload's entry was emptied. */
    at: number | null;
    /** Only a caseload's entries have these three, and only until they are emptied. */
    slot: Generated<string | null>;
    owner: Generated<string | null>;
    version: Generated<number | null>;
  };
  /** `ring` is JSON, and is null once the caseload is erased. `changes` and `letters` only ever count up. */
  caseloads: { log: string; ring: string | null; bytes: number; changes: number; letters: number };
  /** `synced` is in milliseconds since 1970, as is each `expires`. */
  members: { log: string; hash: string; standing: 'live' | 'removed'; synced: number | null };
  invitations: { hash: string; expires: number };
  mailboxes: { log: string; mailbox: string; owner: string };
  /** A letter that was filed has no body. One that was replaced has no slot either. */
  letters: { log: string; mailbox: string; id: string; number: number; slot: string | null; body: string };
  /** A channel that has been erased has no `host`. */
  channels: { log: string; host: string | null; expires: number; bytes: number; changes: number };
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
  '002-caseloads-and-channels': {
    async up(database) {
      const log = 'log text not null references logs (id) on delete cascade';
      const statements = [
        'alter table entries add column slot text',
        'alter table entries add column owner text',
        'alter table entries add column version bigint',
        'create index entries_by_slot on entries (log, slot) where slot is not null',
        'create index entries_by_owner on entries (log, owner) where owner is not null',
        `create table caseloads (${log} primary key, bytes integer not null, changes integer not null, letters integer not null, ring text)`,
        `create table members (${log}, hash text not null, standing text not null, synced bigint, primary key (log, hash))`,
        "create unique index members_live_once on members (hash) where standing = 'live'",
        'create table invitations (hash text not null primary key, expires bigint not null)',
        `create table mailboxes (${log}, mailbox text not null, owner text not null, primary key (log, mailbox))`,
        'create index mailboxes_by_name on mailboxes (mailbox)',
        'create table letters (log text not null, mailbox text not null, id text not null, number integer not null, slot text, body text not null, ' +
          'primary key (log, mailbox, id), foreign key (log, mailbox) references mailboxes (log, mailbox) on delete cascade)',
        "create index letters_waiting on letters (log, number) where body <> ''",
        `create table channels (${log} primary key, host text, expires bigint not null, bytes integer not null, changes integer not null)`,
      ];
      for (const statement of statements) await sql.raw(statement).execute(database);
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
