import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Logs } from '../../src/hub/database/logs';
import { SQLITE_FILE, type Where } from '../../src/hub/database/open';
import { migrate, migrationsFor, type Database } from '../../src/hub/database/schema';
import { fixture } from '../fixtures/fixture';
import { askPostgres, ENGINES, newDatabase } from './support/databases';
import { inProcess } from './support/inProcess';
import { entryOf, Member, newChannel, OK, refused } from './support/sealed';
import { playToEnd, Site, startOn } from './support/Site';
import { inDatabase } from './support/stored';

/** Reads a database without opening it as the hub does, which would bring it up to date. */
async function rowsOf(where: Where, query: string) {
  if ('url' in where) return askPostgres(where.url, query);
  const file = new Sqlite(join(where.folder, SQLITE_FILE));
  const rows = file.prepare(query).all();
  file.close();
  return rows;
}

const versionOf = async (where: Where) =>
  (await rowsOf(where, 'select name from kysely_migration order by name')).map(({ name }) => name);

const addALog = (database: Database) =>
  new Logs(database).create({ id: 'kept', kind: 'table', code: null }, { id: 'open', body: '{}' });

const LATER = {
  async up(database: Database) {
    await database.schema.alterTable('logs').addColumn('later', 'text').execute();
    await sql`update logs set later = 'filled'`.execute(database);
  },
};

describe.each(ENGINES)('on %s', (engine) => {
  const known = migrationsFor(engine);

  test('two processes can start together on an empty database, which records its version', async () => {
    const where = await newDatabase(engine);
    // SQLite does not wait its turn to change a new file's journal, so that is not left to the race.
    if (engine === 'sqlite') await rowsOf(where, 'pragma journal_mode = wal');
    const starting = [startOn(where), startOn(where)];
    onTestFinished(() => Promise.allSettled(starting.map(async (hub) => (await hub).stop('SIGKILL'))).then(() => {}));
    for (const { url } of await Promise.all(starting)) expect((await fetch(`${url}healthz`)).status).toBe(200);
    expect(await versionOf(where)).toEqual(Object.keys(known));
  });

  test('further migrations apply all together or not at all', async () => {
    const where = await newDatabase(engine);
    const failing = { up: (database: Database) => sql`select * from nowhere`.execute(database) };
    await inDatabase(where, async (database) => {
      await addALog(database);
      await expect(migrate(database, engine, { ...known, 998: LATER, 999: failing })).rejects.toThrow('nowhere');
      expect(await versionOf(where)).toEqual(Object.keys(known));
      expect(await rowsOf(where, 'select * from logs')).toEqual([{ id: 'kept', kind: 'table', code: null }]);

      await migrate(database, engine, { ...known, 998: LATER });
      expect(await versionOf(where)).toEqual([...Object.keys(known), '998']);
      expect(await rowsOf(where, 'select id, later from logs')).toEqual([{ id: 'kept', later: 'filled' }]);
    });
  });

  test('the command refuses a database from a later version, and leaves it as it is', async () => {
    const where = await newDatabase(engine);
    await inDatabase(where, async (database) => {
      await addALog(database);
      // A hub that did start would delete so old a table.
      await database.updateTable('entries').set({ at: 1 }).execute();
      await migrate(database, engine, { ...known, 998: LATER });
    });
    const tables = ['kysely_migration', 'logs', 'entries'];
    const contents = () => Promise.all(tables.map((table) => rowsOf(where, `select * from ${table}`)));
    const before = await contents();
    await expect(startOn(where).then((hub) => hub.stop())).rejects.toThrow('A newer Chicken Yard');
    expect(await contents()).toEqual(before);
  });
});

// A table is worked out from its log, so this also fails if a change to the rules makes an old log read differently.
test("a game in the first version's database plays on", async () => {
  const site = new Site(await newDatabase('sqlite'));
  onTestFinished(() => site.close());
  const file = new Sqlite(join(site.where.folder, SQLITE_FILE));
  file.exec(`begin; ${fixture('hub-v1.sql')} update entries set at = unixepoch() where at is not null; commit`);
  file.close();
  await site.start();

  const table = 'f1'.repeat(16);
  const players = ['a1', 'b2', 'c3'].map((token) => site.player(0, table, token.repeat(16)));
  const [, ana] = await Promise.all(players.map((player) => player.until(({ inside }) => inside)));
  expect(ana.number).toBe(65);
  expect(ana.inside).toMatchObject({
    code: '123456',
    seats: [{ name: 'Hortensia0' }, { name: 'Ana', held: 'mine' }, { bot: 'steady' }],
    play: {
      view: { roundNumber: 1, toMove: true, hand: ['1-1', '2-2', '3-3', '1-4', '0-4', '3-6'], counts: [4, 6, 5] },
      rounds: [{ scores: [10, 0, 4] }],
    },
  });
  await playToEnd(players);
  await site.audit(table);
  expect(await new Member(site.device()).start()).toEqual(OK);
});

test("the caseload, mail, channel and invitation in the second version's database carry on", async () => {
  const where = await newDatabase('sqlite');
  const file = new Sqlite(join(where.folder, SQLITE_FILE));
  const renewed = ['channels', 'invitations'].map(
    (table) => `update ${table} set expires = ${Date.now() + 3_600_000};`,
  );
  file.exec(`begin; ${fixture('hub-v2.sql')} ${renewed.join(' ')} commit`);
  file.close();
  const line = (await inProcess(where)).visit({ ownMachine: false });
  const token = (pair: string) => pair.repeat(16);
  const [tablet, lost] = ['a1', 'b2'].map((pair) => new Member(line, token('c1'), token(pair)));

  expect(await line.ask({ kind: 'locate', token: token('c0') })).toEqual({ ok: true, caseload: token('c1') });
  expect(await lost.pull()).toEqual(refused('removed'));
  expect(await tablet.pull()).toMatchObject({ ring: { body: 'keys' }, mark: { number: 3 } });
  await tablet.push(entryOf('bmV3ZXI=', { slot: token('51'), version: 2 }));
  expect(await tablet.bodies()).toEqual(['bm90ZQ==', 'bmV3ZXI=']);
  expect((await tablet.collect()).letters).toMatchObject([{ number: 2, body: 'd2FpdGluZw==' }]);
  expect((await line.ask({ kind: 'receipts', token: token('fa') })).letters).toMatchObject([
    { filed: true },
    { filed: false },
  ]);
  const channel = newChannel(token('cc'), token('dd'));
  expect([await channel.read(line), await channel.close(line)]).toMatchObject([
    { entries: [{ body: 'cG9zdA==' }] },
    OK,
  ]);
  expect(await new Member(line).start([], token('1e'))).toEqual(OK);
});
