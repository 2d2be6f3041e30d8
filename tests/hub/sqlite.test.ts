import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { Logs } from '../../src/hub/database/logs';
import { openStore, SQLITE_FILE } from '../../src/hub/database/open';

const entry = (number: number) => ({ number, id: `entry ${number}`, body: '{}' });

/** A database with one log, and a second connection such as another program would have. */
async function opened() {
  const folder = mkdtempSync(join(tmpdir(), 'chicken-yard-'));
  const { database } = await openStore({ folder });
  const other = new Sqlite(join(folder, SQLITE_FILE));
  onTestFinished(async () => {
    other.close();
    await database.destroy();
    rmSync(folder, { recursive: true, force: true });
  });
  const logs = new Logs(database);
  await logs.create({ id: 'a', kind: 'table', code: null }, entry(1));
  return { database, logs, other };
}

test.each([
  ['synchronous', 2],
  ['fullfsync', 1],
  ['foreign_keys', 1],
  ['secure_delete', 1],
  ['journal_mode', 'wal'],
  ['busy_timeout', 5000],
])('%s is %s', async (pragma, value) => {
  const { rows } = await sql.raw(`pragma ${pragma}`).execute((await opened()).database);
  expect(Object.values(rows[0]!)).toEqual([value]);
});

test.each([
  ['an append', (logs: Logs) => logs.append('a', entry(2))],
  ['a new log', (logs: Logs) => logs.create({ id: 'b', kind: 'table', code: null }, entry(1))],
  ['a sweep', (logs: Logs) => logs.deleteIdle('table', 0)],
])('after %s fails on a lock that another program holds, later writes are still committed', async (_, write) => {
  const { database, logs, other } = await opened();
  await sql`pragma busy_timeout = 0`.execute(database);
  other.exec('begin immediate');
  await expect(write(logs)).rejects.toThrow('locked');
  other.exec('rollback');

  expect(await logs.append('a', entry(2))).toBe(true);
  expect(other.prepare('select number from entries order by number').all()).toEqual([{ number: 1 }, { number: 2 }]);
  expect(await logs.create({ id: 'c', kind: 'table', code: null }, entry(1))).toBe(true);
});

test('appends that share a commit are each told their own outcome', async () => {
  const { logs } = await opened();
  await logs.create({ id: 'b', kind: 'table', code: null }, entry(1));
  const added = await Promise.all([
    logs.append('b', entry(2)),
    logs.append('a', { ...entry(2), id: 'entry 1' }),
    logs.append('a', { ...entry(2), body: 'first' }),
    logs.append('a', { ...entry(2), body: 'second' }),
    logs.append('b', { ...entry(2), id: 'another' }),
  ]);
  expect(added).toEqual([true, false, true, false, false]);
  expect(await logs.after('a', 1)).toEqual([{ ...entry(2), body: 'first' }]);
  expect(await logs.after('b', 1)).toEqual([entry(2)]);
});

test('readings that share a query are each given their own entries, in order', async () => {
  const { logs } = await opened();
  await logs.create({ id: 'b', kind: 'table', code: null }, entry(1));
  await Promise.all([logs.append('a', entry(3)), logs.append('a', entry(2)), logs.append('b', entry(2))]);
  const asked = [
    ['a', 0],
    ['a', 2],
    ['b', 1],
    ['b', 2],
    ['none', 0],
  ] as const;
  const read = await Promise.all([asked, asked, asked].flat().map(([log, number]) => logs.after(log, number)));
  const expected = [[entry(1), entry(2), entry(3)], [entry(3)], [entry(2)], [], []];
  expect(read).toEqual([...expected, ...expected, ...expected]);
});

test('more appends than one statement can hold are all committed', async () => {
  const { logs, other } = await opened();
  const added = await Promise.all(Array.from({ length: 7000 }, (_, index) => logs.append('a', entry(index + 2))));
  expect(added).not.toContain(false);
  expect(other.prepare('select count(*) as count from entries').all()).toEqual([{ count: 7001 }]);
});
