import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Device, newToken } from '../../scripts/hub/Device';
import { LONGEST_NAME } from '../../src/game/match/names';
import { LIMITS, RATES } from '../../src/hub/limits';
import {
  LONGEST_BODY,
  LONGEST_CHANNEL_MINUTES,
  MOST_GLANCES,
  MOST_MAILBOXES,
  MOST_MEMBERS,
  MOST_PUSHED,
  MOST_REMOVED,
  PAGE_LENGTH,
} from '../../src/remote/protocol';
import { MOST_KNOCKING, MOST_KNOCKS, MOST_SCREENS } from '../../src/remote/table/seating';
import { isFinished } from '../../src/game/rules/game';
import { ENGINES, newDatabase } from './support/databases';
import { inProcess, KNOCK, later, stopTheClock } from './support/inProcess';
import { caseloadOn, entryOf, newChannel, OK, refused } from './support/sealed';
import { startOn } from './support/Site';

const CLASSROOM = 30;
const STATED = { ...LIMITS };
const STATED_RATES = structuredClone(RATES);

afterEach(() => {
  vi.useRealTimers();
  Object.assign(LIMITS, STATED);
  Object.assign(RATES, structuredClone(STATED_RATES));
});

/** A hub whose clock stands still. */
async function frozen() {
  stopTheClock();
  const hub = await inProcess(await newDatabase('sqlite'));
  return { hub, ...(await hub.lobby()) };
}

/** How many times in a row a request is served, and then why not. */
async function served(ask: () => Promise<{ refusal?: string }>, usual?: string) {
  for (let times = 0; times <= 10_000; times++) {
    const { refusal } = await ask();
    if (refusal !== usual) return [times, refusal];
  }
}

const wait = (rate: keyof typeof RATES) => later(RATES[rate].duration * 1000 + 1);
const otherThan = (code: string) => ({ kind: 'find', code: code === '000000' ? '000001' : '000000' });

test('a socket that asks too often is refused for a while, and uses up nothing of its neighbors', async () => {
  const { hub } = await frozen();
  const flood = hub.visit();
  expect(await served(() => flood.ask({}), 'malformed')).toEqual([RATES.requestsPerSocket.points, 'tooFast']);
  for (let more = 0; more < RATES.requestsPerAddress.points; more++) await flood.ask({});
  expect(await hub.visit().open()).toEqual({ ok: true });
  wait('requestsPerSocket');
  expect(await flood.open()).toEqual({ ok: true });
});

test('an address has room for a classroom at full speed, and a glance counts for each of its tables', async () => {
  const { hub, table } = await frozen();
  const { points } = RATES.requestsPerAddress;
  expect(await served(() => hub.visit({ address: 'a' }).ask({}), 'malformed')).toEqual([points, 'tooFast']);
  expect(points).toBeGreaterThanOrEqual(CLASSROOM * RATES.requestsPerSocket.points);
  const glance = (count) => hub.visit({ address: 'b' }).ask({ kind: 'glance', tables: Array(count).fill(table) });
  expect(await served(() => glance(MOST_GLANCES))).toEqual([Math.floor(points / (MOST_GLANCES + 1)), 'tooFast']);
  wait('requestsPerAddress');
  expect(await glance(MOST_GLANCES + 1)).toMatchObject({ refusal: 'malformed' });
});

test('an address can open only so many tables, and asking again for one of them is free', async () => {
  const { hub, host, table } = await frozen();
  await host.open(table);
  const { points } = RATES.tablesPerAddress;
  expect(await served(() => hub.visit().open())).toEqual([points - 1, 'tooManyTables']);
  expect(points).toBeGreaterThanOrEqual(CLASSROOM * 4);
  expect(await hub.visit({ address: 'home' }).open()).toEqual({ ok: true });
});

test('only wrong codes count, and after too many even the right one is not confirmed', async () => {
  const { hub, table, code } = await frozen();
  const find = (address?) => hub.visit({ address }).ask({ kind: 'find', code });
  const { points } = RATES.wrongCodesPerAddress;
  for (let times = 0; times <= points; times++) expect(await find()).toEqual({ ok: true, table });
  expect(await served(() => hub.visit().ask(otherThan(code)), 'noTable')).toEqual([points, 'tooManyCodes']);
  expect(points).toBeGreaterThanOrEqual(CLASSROOM * 3);
  expect([await find(), await find('home')]).toMatchObject([{ refusal: 'tooManyCodes' }, { table }]);
  wait('wrongCodesPerAddress');
  expect(await find()).toEqual({ ok: true, table });
});

test('asking again and again while the database is down locks nobody out', async () => {
  const { hub, table, code } = await frozen();
  const down = ['withCode', 'after'].map((method) => vi.spyOn(hub.logs, method).mockRejectedValue(new Error()));
  const askBoth = () => Promise.all([hub.visit().ask({ kind: 'find', code }), hub.visit().open()]);
  for (let times = 0; times < 200; times++) {
    expect(await askBoth()).toMatchObject([{ refusal: 'unavailable' }, { refusal: 'unavailable' }]);
  }
  for (const spy of down) spy.mockRestore();
  expect(await askBoth()).toEqual([{ ok: true, table }, { ok: true }]);
});

test('a device can knock and react only so often, over however many sockets', async () => {
  const { hub, host, table } = await frozen();
  const token = newToken();
  const react = () => hub.visit(host).ask({ kind: 'react', table, seat: 0, reaction: 'cluck' });
  expect(await served(() => hub.visit({ token }).send(table, KNOCK))).toEqual([
    RATES.knocksPerDevice.points,
    'tooFast',
  ]);
  expect(await hub.visit().send(table, KNOCK)).toMatchObject({ ok: true });
  expect(await served(react)).toEqual([RATES.reactionsPerDevice.points, 'tooFast']);
  wait('reactionsPerDevice');
  expect(await react()).toEqual({ ok: true });
});

test('an address can open only so many channels, and a host can always come back to one', async () => {
  const [{ hub }, first] = [await frozen(), newChannel()];
  const { points } = RATES.channelsPerAddress;
  await first.open(hub.visit());
  expect(await served(() => newChannel().open(hub.visit()))).toEqual([points - 1, 'tooManyChannels']);
  expect(points).toBeGreaterThanOrEqual(CLASSROOM * 4);
  expect([await first.open(hub.visit()), await newChannel().open(hub.visit({ address: 'home' }))]).toEqual([OK, OK]);
});

test('an address can post only so much, and a repeat is free', async () => {
  RATES.postedBytesPerAddress.points = 3 * (1000 + LIMITS.rowBytes);
  const [{ hub, host }, channel, body, id] = [await frozen(), newChannel(), 'x'.repeat(1000), newToken()];
  await channel.open(host);
  for (let times = 0; times < 2; times++) await channel.post(host, body, id);
  expect(await served(() => channel.post(hub.visit(), body))).toEqual([2, 'full']);
  expect(await channel.post(hub.visit({ address: 'home' }), body)).toMatchObject(OK);
});

test.each([
  ['signalsPerSocket', 1, RATES.signalsPerSocket.points],
  ['signalsPerAddress', 1, RATES.signalsPerAddress.points],
  ['signalBytesPerSocket', 100_000, 59],
  ['signalBytesPerAddress', 100_000, 599],
])('signals past %s are refused, and use up nothing that a post needs', async (rate, length, room) => {
  if (rate.endsWith('Address'))
    RATES[rate.replace('Address', 'Socket')].points = RATES.signalsPerSocket.points = Number.MAX_SAFE_INTEGER;
  const [{ host }, channel, body] = [await frozen(), newChannel(), 'x'.repeat(length)];
  await channel.open(host);
  await channel.read(host);
  expect(await served(() => channel.signal(host, body))).toEqual([room, 'tooFast']);
  expect(await channel.post(host, body)).toMatchObject(OK);
  wait(rate);
  expect(await channel.signal(host, 'x'.repeat(LIMITS.signalBytes))).toEqual(refused('tooLarge'));
});

test.each(['bytesPerSocket', 'bytesPerAddress'])('%s counts requests and their answers', async (rate) => {
  RATES[rate].points = 50_000;
  const { hub, host } = await frozen();
  const [tablet] = await caseloadOn(host);
  await tablet.push(entryOf('x'.repeat(10_000)));
  const pull = () => tablet.ask('pull', { after: null, ring: null });
  // Requests that wait in the queue were counted before any of their answers.
  const answers = await Promise.all(Array.from({ length: 6 }, pull));
  expect(answers.map(({ refusal }) => refusal)).toEqual([...Array(4).fill(undefined), 'tooFast', 'tooFast']);
  expect(await hub.visit({ address: 'home' }).open()).toEqual(OK);
  wait(rate);
  expect(await pull()).toMatchObject(OK);
});

describe.each(ENGINES)('on %s', (engine) => {
  test('a full hub opens no more tables, and those that it has play on', async () => {
    LIMITS.tables = 3;
    const hub = await inProcess(await newDatabase(engine));
    const { table } = await hub.lobby();
    expect(await served(() => hub.visit().open())).toEqual([2, 'tooManyTables']);
    expect(await hub.visit().send(table, KNOCK)).toMatchObject({ ok: true });
  });

  test('a long log starts no further game, and one twice as long can only be closed', async () => {
    const hub = await inProcess(await newDatabase(engine));
    const { host, table } = await hub.lobby();
    for (const seat of [0, 1]) await host.send(table, { kind: 'lend', seat });
    const referee = (await hub.tables.refereeOf(table))!;
    const ask = (kind) => host.send(table, { kind, at: host.heard.at(-1)!.inside!.play!.at });
    await expect.poll(() => host.heard.at(-1)!.inside!.play?.view.ending).toBeDefined();
    await ask('next-round');
    await expect.poll(() => isFinished(referee.table!.match!.game)).toBe(true);

    const length = (LIMITS.entries = referee.length);
    expect(await ask('rematch')).toMatchObject({ refusal: 'tooLong' });
    const change = () => hub.visit(host).send(table, { kind: 'supports', seat: 0, supports: {} });
    expect(await served(change)).toEqual([length, 'tooLong']);
    expect(await host.send(table, { kind: 'close' })).toMatchObject({ ok: true });
  });
});

test('an address can hold only so many sockets, and another address is not kept out', async () => {
  const hub = await startOn(await newDatabase('sqlite'), undefined, '--public-url', 'https://yard.example/');
  const devices: Device[] = [];
  onTestFinished(() => void devices.forEach((device) => device.close()));
  onTestFinished(() => hub.stop('SIGKILL').then(() => {}));
  function connect(address: string) {
    const device = new Device(hub.url, newToken(), { extraHeaders: { 'x-forwarded-for': address } });
    devices.push(device);
    return Promise.race([
      once(device.socket, 'connect').then(() => 'in'),
      once(device.socket, 'connect_error').then(([{ message }]) => message),
    ]);
  }
  while (devices.length < LIMITS.socketsPerAddress) {
    const classroom = Array(Math.min(CLASSROOM, LIMITS.socketsPerAddress - devices.length)).fill('192.0.2.1');
    expect(await Promise.all(classroom.map(connect))).toEqual(classroom.map(() => 'in'));
  }
  expect([await connect('192.0.2.1'), await connect('192.0.2.2')]).toEqual(['crowded', 'in']);
  devices[0].close();
  await expect.poll(() => connect('192.0.2.1')).toBe('in');
});

test('docs/hub.md states each limit', () => {
  const rows = [...readFileSync('docs/hub.md', 'utf8').matchAll(/^\|.+\|(.+)\|.+\| `(\w+)` +\|/gm)];
  const units = { kB: 1e3, MB: 1e6, min: 60, h: 3600 };
  const numbers = (text: string) =>
    [...text.matchAll(/(\d[\d,.]*) ?(\w*)/g)].map(
      ([, digits, unit]) => Number(digits.replaceAll(',', '')) * (units[unit] ?? 1),
    );
  const ofProtocol = {
    LONGEST_BODY,
    PAGE_LENGTH,
    MOST_PUSHED,
    MOST_MEMBERS,
    MOST_REMOVED,
    MOST_MAILBOXES,
    LONGEST_CHANNEL_MINUTES,
  };
  const sizes = { ...LIMITS, ...ofProtocol, LONGEST_NAME, MOST_GLANCES, MOST_KNOCKING, MOST_KNOCKS, MOST_SCREENS };
  expect(Object.fromEntries(rows.map(([, stated, name]) => [name, numbers(stated)]))).toEqual(
    Object.fromEntries([
      ...Object.entries(sizes).map(([name, size]) => [name, [size]]),
      ...Object.entries(RATES).map(([name, { points, duration }]) => [name, [points, duration]]),
    ]),
  );
});

test('a socket that falls too far behind, or says goodbye, loses its line, and others are still served', async () => {
  const hub = await startOn(await newDatabase('sqlite'));
  const [hasty, leaving, other] = [0, 1, 2].map(() => new Device(hub.url, undefined, { reconnection: false }));
  onTestFinished(() => void hub.stop('SIGKILL'));
  await Promise.all([hasty, leaving, other].map(({ socket }) => once(socket, 'connect')));

  const hungUp = once(leaving.socket.io.engine, 'close');
  leaving.socket.io.engine.write('1');
  expect((await hungUp)[0]).toBe('transport close');

  // A hub that is paused finds all of these waiting at once.
  const glance = { kind: 'glance', tables: [] };
  const { ws } = hasty.socket.io.engine.transport;
  const cutOff = once(hasty.socket, 'disconnect');
  process.kill(hub.pid, 'SIGSTOP');
  for (let more = 0; more < 2 * LIMITS.backlog; more++) ws.send('421["ask",0]');
  process.kill(hub.pid, 'SIGCONT');
  expect((await cutOff)[0]).toBe('transport close');
  expect(await other.ask(glance)).toEqual({ ok: true, glances: [] });
});
