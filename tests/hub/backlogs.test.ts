import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Device } from '../../scripts/hub/Device';
import { openHub } from '../../src/hub/hub';
import { LIMITS, RATES } from '../../src/hub/limits';
import { LONGEST_BODY, PROTOCOL_VERSION } from '../../src/remote/protocol';
import { newDatabase } from './support/databases';
import { newChannel, OK } from './support/sealed';

const STATED = structuredClone({ LIMITS, RATES });
const GLANCE = { kind: 'glance', tables: [] };
let server, hub, devices: Device[];

beforeEach(async () => {
  // These tests must reach a backlog's limit before any rate's, however much the system's own buffers take.
  for (const rate of Object.values(RATES)) rate.points = Number.MAX_SAFE_INTEGER;
  hub = await openHub({
    where: await newDatabase('sqlite'),
    welcomes: () => true,
    addressOf: ({ headers }) => headers.from,
    isFromOwnMachine: () => false,
    onTrouble: (error) => expect.unreachable(String(error)),
  });
  hub.attach((server = createServer()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  devices = [];
});

afterEach(async () => {
  for (const device of devices) device.ws?.terminate();
  await hub.close();
  Object.assign(LIMITS, STATED.LIMITS);
  Object.assign(RATES, structuredClone(STATED.RATES));
});

const dial = (options) =>
  new Device(`http://127.0.0.1:${server.address().port}/`, undefined, { reconnection: false, ...options });

/** A device, with its bare WebSocket and the hub's end of its connection. */
async function connected(from = 'school') {
  const device = dial({ extraHeaders: { from } });
  const [[hubsEnd]] = await Promise.all([once(server, 'connection'), once(device.socket, 'connect')]);
  devices.push(Object.assign(device, { hubsEnd, ws: device.socket.io.engine.transport.ws }));
  return devices.at(-1)!;
}

async function inChannel() {
  const [channel, host, guest] = [newChannel(), await connected(), await connected()];
  await channel.open(host);
  await channel.read(guest);
  return { channel, host, guest };
}

test('a socket that asks for pages and does not read them is cut off, and one that reads them is not', async () => {
  const { channel, host, guest } = await inChannel();
  await channel.post(host, 'x'.repeat(LONGEST_BODY));
  for (let read = 0; read < 2 * LIMITS.backlogBytes; read += LONGEST_BODY) await channel.read(host);
  guest.ws.pause();
  for (let pages = 0; pages < 60; pages++) channel.read(guest).catch(() => {});
  await once(guest.hubsEnd, 'close');
  expect(await host.ask(GLANCE)).toMatchObject(OK);
});

test('a socket that falls behind misses signals, and keeps its line and its posts', async () => {
  const { channel, host, guest } = await inChannel();
  const [body, heard] = ['x'.repeat(150_000), []];
  guest.socket.on('signal', () => heard.push('signal'));
  guest.ws.pause();
  let sent = 0;
  for (; guest.hubsEnd.writableLength === 0; sent++) await channel.signal(host, body);
  for (let more = 0; more < 2 * LIMITS.backlogBytes; more += body.length) await channel.signal(host, body);
  await channel.post(host, 'x');
  guest.ws.resume();
  await once(guest.socket, 'posted');
  expect(heard.length).toBeLessThan(sent + 50);
  expect(await channel.read(guest)).toMatchObject({ entries: [{ body: 'x' }] });
});

test('unfinished messages count toward an address’s backlog, and no other socket pays for them', async () => {
  LIMITS.backlogBytesPerAddress = 250_000;
  const [quiet, first, second, third] = [await connected(), await connected(), await connected(), await connected()];
  const elsewhere = await connected('home');
  for (const { ws, hubsEnd } of [first, second, elsewhere, third]) {
    ws.send('x'.repeat(100_000), { fin: false });
    await expect.poll(() => hubsEnd.destroyed || hubsEnd.bytesRead > 100_000).toBe(true);
  }
  expect(devices.map(({ hubsEnd }) => hubsEnd.destroyed)).toEqual([false, false, false, true, false]);
  first.ws.terminate();
  await expect.poll(() => first.hubsEnd.closed).toBe(true);
  expect(await newChannel().post(quiet, 'x'.repeat(50_000))).toMatchObject({ refusal: 'noChannel' });
});

test('a long hello is refused', async () => {
  const auth = { version: PROTOCOL_VERSION, token: 'a'.repeat(32), more: 'x'.repeat(LIMITS.requestBytes) };
  expect(await once(dial({ auth }).socket, 'connect_error')).toMatchObject([{ message: 'malformed' }]);
});
