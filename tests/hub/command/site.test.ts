import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Admission } from '../../../src/hub/command/admission';
import { readOptions } from '../../../src/hub/command/options';
import { createSite } from '../../../src/hub/command/site';

const UPGRADE = { connection: 'upgrade', upgrade: 'websocket' };

/** In the hub's place is something that answers a socket with the address that it was handed. */
async function startSite({ folder = '/', isHealthy = async () => true } = {}) {
  const outside = mkdtempSync(join(tmpdir(), 'chicken-yard-site-'));
  const app = join(outside, 'dist');
  mkdirSync(join(app, 'assets'), { recursive: true });
  writeFileSync(join(app, 'index.html'), 'page');
  writeFileSync(join(app, 'assets/a.js'), 'script');
  writeFileSync(join(outside, 'private.txt'), 'private');
  symlinkSync(outside, join(app, 'link'), 'junction');
  const options = readOptions(['--public-url', `https://games.example${folder}`]);
  const attach = (server) => server.on('upgrade', ({ url }, socket) => socket.end(`HTTP/1.1 200 OK\r\n\r\n${url}`));
  const admission = new Admission(options);
  const site = createSite({ options, bound: options.host, app, admission, hub: { attach, isHealthy } });
  await once(site.server.listen(0, '127.0.0.1'), 'listening');
  const { port } = site.server.address();
  onTestFinished(() => site.finish().then(() => rmSync(outside, { recursive: true })));

  async function ask(path: string, headers = {}, method = 'GET') {
    const sent = request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end();
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, body: await text(response), ...response.headers };
  }
  return { ...site, app, ask };
}

test('files come with their type, and with headers against framing, sniffing and stale copies', async () => {
  const { ask } = await startSite();
  expect(await ask('/?from=mail')).toMatchObject({
    status: 200,
    body: 'page',
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': "frame-ancestors 'self'",
    'x-content-type-options': 'nosniff',
  });
  expect(await ask('/assets/a.js', {}, 'HEAD')).toMatchObject({
    body: '',
    'content-length': '6',
    'content-type': 'text/javascript; charset=utf-8',
  });
  expect(await ask('/', {}, 'POST')).toMatchObject({ status: 405, allow: 'GET, HEAD' });
});

test('the address that is read out leads to the code’s screen, in a subfolder too', async () => {
  const { ask } = await startSite({ folder: '/yard/' });
  for (const path of ['/yard/join', '/yard/Join/']) {
    const { status, location } = await ask(path);
    expect([status, new URL(location, `https://games.example${path}`).href]).toEqual([
      302,
      'https://games.example/yard/#/join',
    ]);
  }
});

test('nothing but the built app’s files is served', async () => {
  const { ask } = await startSite();
  const escapes = ['/../private.txt', '/%2e%2e/private.txt', '/assets/..%2f..%2fprivate.txt', '/link/private.txt'];
  for (const path of [...escapes, '/../dist/index.html', '/%', '/%00', '/assets/', '/index', '/index.html/', '/hub/'])
    expect((await ask(path)).status, path).toBe(404);
});

test('a range, however bad, and an offer of another protocol each get the whole file', async () => {
  const { ask, app } = await startSite();
  for (const range of ['bytes=3-1', 'bytes=99-', 'bytes=-2', 'pips'])
    expect(await ask('/', { range }), range).toMatchObject({ status: 200, body: 'page' });
  writeFileSync(join(app, 'long.txt'), 'x'.repeat(3_000_000));
  expect((await ask('/long.txt', { ...UPGRADE, upgrade: 'h2c' })).body).toHaveLength(3_000_000);
});

test('a file that a rebuild takes away in mid-request ends only that request', async () => {
  const { ask, app, server } = await startSite();
  // This is after the file has been looked up, and before it is opened.
  server.prependOnceListener('request', (_, response) => response.on('pipe', () => rmSync(app, { recursive: true })));
  await expect(ask('/')).rejects.toThrow();
  expect((await ask('/')).status).toBe(404);
  mkdirSync(app);
  writeFileSync(join(app, 'index.html'), 'the next page');
  expect((await ask('/')).body).toBe('the next page');
});

test.each(['/games/yard/', '/hub/'])('the subfolder %s works whether or not the proxy takes it off', async (folder) => {
  const { ask } = await startSite({ folder });
  for (const start of [folder, '/']) {
    expect((await ask(start)).body).toBe('page');
    expect((await ask(`${start}healthz`)).status).toBe(200);
    expect(JSON.parse((await ask(`${start}hub.json`)).body).hub.address).toBe(`https://games.example${folder}`);
    expect((await ask(`${start}hub/?EIO=4`, UPGRADE)).body).toBe('/hub/?EIO=4');
  }
  expect(await ask(`${folder.slice(0, -1)}?a=1`)).toMatchObject({ status: 308, location: `${folder}?a=1` });
});

test('a request or a socket for another host name is refused, with the remedy', async () => {
  const { ask } = await startSite();
  const refused = { status: 403, body: expect.stringContaining('--public-url') };
  expect(await ask('/', { host: 'other.example' })).toMatchObject(refused);
  expect(await ask('/hub/', { host: 'other.example', ...UPGRADE })).toMatchObject(refused);
});

test('healthz follows the database, and answers even when that hangs', async () => {
  const answers = [false, true, new Promise(() => {})];
  const { ask } = await startSite({ isHealthy: async () => answers.shift() });
  for (const status of [503, 200, 503]) expect((await ask('/healthz')).status).toBe(status);
});

test('stopping takes no new connection, and waits for the answer in hand', async () => {
  let answerHealth;
  const { ask, server, finish } = await startSite({ isHealthy: () => new Promise((give) => (answerHealth = give)) });
  const asked = ask('/healthz');
  const [, response] = await once(server, 'request');
  const finished = finish().then(() => response.writableFinished);
  expect(server.listening).toBe(false);
  setImmediate(answerHealth, true);
  expect([await finished, (await asked).status]).toEqual([true, 200]);
});

describe('requests that are sent before the last is answered', () => {
  const get = (more = '') => `GET /assets/a.js HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  const lineTo = (server) => connect(server.address().port, '127.0.0.1').on('error', () => {});

  test('are answered in turn', async () => {
    const line = lineTo((await startSite()).server);
    line.write(get() + get() + get('Connection: close\r\n'));
    expect((await text(line)).match(/\r\nscript/g)).toHaveLength(3);
  });

  test.each([
    ['files', ''],
    ['an upgrade', 'Connection: upgrade\r\nUpgrade: h2c\r\n'],
  ])('leave nothing in hand if they are for %s and the sender goes', async (_, headers) => {
    const { server, ask, finish } = await startSite();
    const line = lineTo(server);
    line.write(get() + get(headers).repeat(50));
    await once(server, 'request');
    line.destroy();
    expect(await ask('/')).toMatchObject({ status: 200 });
    await finish();
  });
});
