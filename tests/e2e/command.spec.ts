import Sqlite from 'libsql';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Device } from '../../scripts/hub/Device';
import { hostGame, npm, startInstalled } from '../../scripts/hub/installed';
import { freePort, startHub } from '../../scripts/hub/process';
import { button } from './support/records';
import { expect, test } from './support/test';

const run = (args: string[], language = 'en_US') =>
  spawnSync(process.execPath, ['dist-command/chicken-yard.js', ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: language },
    timeout: 120_000,
  });

const refusal = (status: number, words: string) => ({ status, stdout: '', stderr: expect.stringContaining(words) });
const scratch = (name: string) => test.info().outputPath(name);

test('--help names the options, and a bad one is refused in the terminal’s language', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/invite[^]*--port[^]*--host/) });
  expect(run(['--prot'], 'es_MX')).toMatchObject(refusal(2, 'No existe la opción --prot'));
});

test('a port in use is reported before the database is touched, and no other is taken', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const result = run(['--port', String(port), '--data', scratch('data')]);
  server.close();
  expect(result).toMatchObject(refusal(1, `Port ${port} is in use`));
  expect(existsSync(scratch('data'))).toBe(false);
});

test('a folder or a database that cannot be used stops the command, and no password is printed', async () => {
  const port = ['--port', String(await freePort())];
  writeFileSync(scratch('file'), '');
  expect(run([...port, '--data', scratch('file')])).toMatchObject(refusal(1, `data in ${scratch('file')}`));
  const unreachable = run([...port, '--database', `postgres://yard:hunter2@127.0.0.1:${await freePort()}/yard`]);
  expect(unreachable).toMatchObject(refusal(1, 'Cannot reach the database'));
  expect(unreachable.stderr).not.toContain('hunter2');
});

test('Ctrl+C ends it cleanly, and it refuses its database once a later version has upgraded that', async () => {
  const args = ['--data', scratch('data')];
  const hub = await startHub({ args });
  const device = new Device(hub.url, undefined, { reconnection: false });
  await once(device.socket, 'connect');
  expect(await hub.stop('SIGINT')).toBe(0);
  expect(hub.output()).toBe(`Chicken Yard is at ${hub.url} (Ctrl+C stops it)\n`);
  expect(statSync(join(scratch('data'), 'hub.sqlite-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);

  const file = new Sqlite(join(scratch('data'), 'hub.sqlite'));
  file.exec(`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`);
  file.close();
  expect(run(['--port', String(hub.port), ...args])).toMatchObject(refusal(1, 'A newer Chicken Yard'));
});

test('by default no other device can reach it, and a page of another origin gets no socket', async ({ baseURL }) => {
  const hub = { reachable: false, ownMachine: true };
  expect(await (await fetch(`${baseURL}hub.json`)).json()).toEqual({ version: 1, hub });
  const outcomeFrom = (origin: string) =>
    new Promise((resolve) => {
      const { socket } = new Device(baseURL, undefined, { extraHeaders: { origin }, reconnection: false });
      socket.on('connect_error', () => resolve('refused')).on('connect', () => resolve(socket.close() && 'connected'));
    });
  expect(await outcomeFrom(new URL(baseURL).origin)).toBe('connected');
  expect(await outcomeFrom('http://127.0.0.1:1')).toBe('refused');
});

test('with --share, a link made at 127.0.0.1 starts with the address that was printed', async ({ page }) => {
  const hub = await startHub({ args: ['--share', '--data', scratch('data')] });
  try {
    await expect.poll(hub.output).toMatch(/scan this code:\n.|on no network/);
    expect(hub.output().split('\n')[0]).toContain(hub.url);
    const address = /can open (\S+)/.exec(hub.output())?.[1] ?? hub.url;
    await page.goto(`${hub.url}#/settings?size=large`);
    await expect(async () => {
      await button(page, 'Copy a link with these settings').click();
      await expect(page.getByText(`${address}#/?size=large`)).toBeVisible({ timeout: 1000 });
    }).toPass();
  } finally {
    await hub.stop();
  }
});

test('the packed package installs elsewhere, serves the app and hosts a game', async ({ page }) => {
  // Inside the repository, Node would find a package that the tarball had forgotten to ask for.
  const outside = mkdtempSync(join(tmpdir(), 'chicken-yard-tarball-'));
  const [source, elsewhere] = ['source', 'else where'].map((name) => join(outside, name));
  // Packing in place would build again, under the tests that are using the build.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const folder of manifest.files) cpSync(folder, join(source, folder), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  mkdirSync(elsewhere);
  writeFileSync(join(elsewhere, 'package.json'), '{}');
  // With the lock file, npm takes the versions that `npm ci` left in its cache. It drops those that nothing needs.
  cpSync('package-lock.json', join(elsewhere, 'package-lock.json'));
  const tarball = join(source, await npm(source, 'pack', '--silent'));
  await npm(elsewhere, 'install', '--prefer-offline', '--no-audit', tarball);
  expect(existsSync(join(elsewhere, 'node_modules/valibot'))).toBe(false);

  const hub = await startInstalled(elsewhere);
  try {
    await page.goto(hub.url);
    await expect(button(page, 'Play Chicken Foot')).toBeVisible();
    expect(await hostGame(hub.url)).toEqual(['Ana', 'Rosa']);
  } finally {
    await hub.stop();
    rmSync(outside, { recursive: true });
  }
});
