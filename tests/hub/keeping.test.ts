import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { newToken } from '../../scripts/hub/Device';
import { LIMITS } from '../../src/hub/limits';
import { DamagedLogError } from '../../src/hub/tables/Referee';
import { planOf } from '../remote/support/plan';
import { ENGINES, newDatabase } from './support/databases';
import { inProcess, KNOCK, stopTheClock } from './support/inProcess';
import { deviceOf } from './support/secrets';
import { readLog } from './support/stored';

const DAY_MS = 86_400_000;
const refused = (refusal: string) => ({ ok: false, refusal });

afterEach(() => vi.useRealTimers());

describe.each(ENGINES)('on %s', (engine) => {
  test('of two processes that write the same entry, the later one reads the earlier and judges again', async () => {
    const where = await newDatabase(engine);
    const [one, two] = [await inProcess(where), await inProcess(where)];
    const { host, table } = await one.lobby('here remote remote');
    const hostAtTwo = two.visit({ token: host.token });
    await hostAtTwo.watch(table);
    expect(await one.visit().send(table, KNOCK)).toEqual({ ok: true, number: 2 });
    expect(await two.visit().send(table, KNOCK)).toEqual({ ok: true, number: 3 });
    expect(await host.send(table, { kind: 'admit', guest: 2, seat: 1 })).toEqual({ ok: true, number: 4 });
    expect(await hostAtTwo.send(table, { kind: 'admit', guest: 2, seat: 2 })).toEqual(refused('stale'));
    expect(hostAtTwo.heard.at(-1)!.inside!.seats.map(({ held }) => held)).toEqual(['mine', 'other', 'nobody']);
  });

  test('asking twice opens one table, which nobody else can open again', async () => {
    const hub = await inProcess(await newDatabase(engine));
    const [{ token }, table] = [hub.visit(), newToken()];
    const answers = await Promise.all([1, 2].map(() => hub.visit({ token }).open(table)));
    expect(answers).toEqual([{ ok: true }, { ok: true }]);
    expect(await hub.visit().open(table)).toEqual(refused('notAllowed'));
    expect(await hub.logs.count('table')).toBe(1);
  });

  test('a table is deleted 30 days after its last move, whoever has knocked or looked since', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    const start = Date.now();
    const where = await newDatabase(engine);
    const hub = await inProcess(where);
    const [idle, played] = [await hub.lobby(), await hub.lobby()];
    async function keptOn(day: number) {
      vi.setSystemTime(start + day * DAY_MS);
      await hub.tables.sweep();
      return [...(await hub.logs.lengths([idle.table, played.table])).keys()].sort();
    }
    expect(await keptOn(LIMITS.idleDays - 0.1)).toHaveLength(2);
    await hub.visit().send(idle.table, KNOCK);
    await idle.host.send(idle.table, { kind: 'supports', seat: 0, supports: {} });
    await idle.host.ask({ kind: 'glance', tables: [idle.table] });
    await played.host.send(played.table, { kind: 'lend', seat: 1 });
    await until(() => played.host.heard.at(-1)!.inside!.play);
    await played.host.send(played.table, { kind: 'close' });

    expect(await keptOn(LIMITS.idleDays + 0.1)).toEqual([played.table]);
    expect(await readLog(where, idle.table)).toEqual([]);
    await vi.advanceTimersToNextTimerAsync();
    await until(() => idle.host.heard.at(-1)!.standing === 'closed');
    expect(await idle.host.watch(idle.table)).toEqual(refused('noTable'));
    expect(await keptOn(2 * LIMITS.idleDays)).toEqual([]);
  });

  test('closing a table erases its names at once, and a process that has not heard of it can add none', async () => {
    const where = await newDatabase(engine);
    const [one, two] = [await inProcess(where), await inProcess(where)];
    const { host, table } = await one.lobby();
    const guest = two.visit();
    await guest.watch(table);
    await one.visit().send(table, KNOCK);
    const id = newToken();
    await host.send(table, { kind: 'close' }, id);
    expect(await guest.send(table, KNOCK)).toEqual(refused('closed'));
    expect(guest.heard.at(-1)!.standing).toBe('closed');
    expect(await host.send(table, { kind: 'close' }, id)).toEqual(refused('repeated'));
    expect(await readLog(where, table)).toEqual(['', '', expect.stringContaining('"close"')]);

    const restarted = await inProcess(where);
    const late = restarted.visit();
    await late.watch(table);
    expect(late.heard).toMatchObject([{ standing: 'closed' }]);
    expect([...one.troubles, ...two.troubles, ...restarted.troubles]).toEqual([]);
  });

  test('a damaged log closes its own table, is reported once and left as it is, and harms no other', async () => {
    const where = await newDatabase(engine);
    const before = await inProcess(where);
    const { host, table: sound } = await before.lobby();
    const knock = JSON.stringify({ by: 'someone', command: KNOCK });
    const damaged = [];
    for (const [number, body] of [
      [2, knock.slice(0, -9)],
      [2, 'null'],
      [2, '{"by":"someone","command":{"kind":"dance"}}'],
      [2, '{"due":{"kind":"draw","by":0}}'],
      [3, knock],
    ]) {
      damaged.push(newToken());
      await host.open(damaged.at(-1));
      await before.logs.append(damaged.at(-1), { number, id: 'damaged', body });
    }
    await before.tables.close();

    const hub = await inProcess(where);
    const back = hub.visit({ token: host.token });
    const { glances } = await back.ask({ kind: 'glance', tables: [...damaged, sound] });
    expect(glances).toMatchObject([...damaged.map(() => null), { state: 'lobby' }]);
    for (const table of damaged) {
      expect(await back.send(table, KNOCK)).toEqual(refused('closed'));
      expect((await readLog(where, table)).map(Boolean)).toEqual([true, true]);
    }
    expect(hub.troubles).toEqual(damaged.map(() => new DamagedLogError()));
    expect(await hub.visit().send(sound, KNOCK)).toEqual({ ok: true, number: 2 });
  });
});

/** Unlike `expect.poll`, this leaves the test's clock alone. */
async function until(passes: () => unknown) {
  while (!passes()) await new Promise((resolve) => setTimeout(resolve, 10));
}

test('a table is not taken for gone because the database is slow to give it', async () => {
  const where = await newDatabase('sqlite');
  const { table } = await (await inProcess(where)).lobby();
  stopTheClock();
  const hub = await inProcess(where);
  const after = hub.logs.after.bind(hub.logs);
  hub.logs.after = (...asked) => new Promise((resolve) => setTimeout(resolve, 20_000)).then(() => after(...asked));
  const answer = hub.visit().watch(table);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await answer).toEqual({ ok: true });
});

test('the devices of a process that falls silent come to show as away', async () => {
  stopTheClock();
  const hub = await inProcess(await newDatabase('sqlite'));
  const { host, table } = await hub.lobby();
  const guest = hub.visit();
  await guest.send(table, KNOCK);
  const isAway = () => host.heard.at(-1)!.inside!.knocking[0].away;
  hub.tables.hear({ process: 'other', tables: [{ id: table, length: 2, devices: [deviceOf(table, guest.token)] }] });
  await vi.advanceTimersByTimeAsync(8000);
  expect(isAway()).toBe(false);
  await vi.advanceTimersByTimeAsync(8000);
  expect(isAway()).toBe(true);
});

test('a stranger who comes and goes costs the players no news', async () => {
  const hub = await inProcess(await newDatabase('sqlite'));
  const { host, table } = await hub.lobby();
  const stranger = hub.visit();
  await stranger.watch(table);
  await stranger.end();
  expect([stranger.heard.length, host.heard.length]).toEqual([1, 1]);
});

test('entries that change nothing for a hen do not put off her move', async () => {
  const where = await newDatabase('sqlite');
  const hub = await inProcess(where);
  const [host, table] = [hub.visit(), newToken()];
  await host.ask({ kind: 'open', table, plan: { ...planOf('here steady'), pace: 'brisk' } });
  await host.watch(table);
  await host.send(table, { kind: 'lend', seat: 0 });
  const moves = () => host.heard.at(-1)!.inside!.play?.view.moves.length ?? 0;
  while (moves() === 0) {
    expect(await host.send(table, { kind: 'supports', seat: 0, supports: {} })).toMatchObject({ ok: true });
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  expect(moves()).toBeGreaterThan(0);
});

test("a closed table's names are in none of SQLite's files", async () => {
  const where = await newDatabase('sqlite');
  const hub = await inProcess(where);
  const { host, table } = await hub.lobby();
  const files = () =>
    readdirSync(where.folder)
      .map((name) => readFileSync(join(where.folder, name), 'latin1'))
      .join();
  await hub.visit().send(table, KNOCK);
  expect(files()).toContain(KNOCK.person.name);
  await host.send(table, { kind: 'close' });
  expect(files()).not.toContain(KNOCK.person.name);
});

test('a player can have a hen play for someone who is away, but only while the host is away too', async () => {
  const hub = await inProcess(await newDatabase('sqlite'));
  const { host, table } = await hub.lobby('here remote remote');
  const [ana, ben, stranger] = [hub.visit(), hub.visit(), hub.visit()];
  for (const [at, guest] of [ana, ben].entries()) {
    await guest.watch(table);
    await guest.send(table, KNOCK);
    await host.send(table, { kind: 'admit', guest: at + 1, seat: at + 1 });
  }
  const lend = (by, seat: number) => by.send(table, { kind: 'lend', seat });
  await ben.end();
  expect([await lend(ana, 0), await lend(ana, 2)]).toEqual([refused('notYourSeat'), refused('notYourSeat')]);
  await ben.watch(table);
  await host.end();
  expect([await lend(ana, 2), await lend(stranger, 0)]).toEqual([refused('notYourSeat'), refused('notYourSeat')]);
  await ben.end();
  expect([await lend(ana, 0), await lend(ana, 2)]).toMatchObject([{ ok: true }, { ok: true }]);
  expect(await host.send(table, { kind: 'give-back', seat: 0 })).toMatchObject({ ok: true });
});
