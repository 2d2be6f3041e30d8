import { execFile } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './process';

const run = promisify(execFile);

export interface Postgres {
  readonly url: string;
  /** Stops the server as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
async function account(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string): Promise<number> => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A server of its own in a scratch folder, on loopback. `bin` is the folder that holds `initdb` and `pg_ctl`. */
export async function startPostgres(bin: string): Promise<Postgres> {
  const [port, owner] = [await freePort(), await account()];
  const folder = mkdtempSync(join(tmpdir(), 'chicken-yard-postgres-'));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const tool = async (name: string, ...args: string[]): Promise<void> =>
    void (await run(join(bin, name), ['-D', join(folder, 'data'), ...args], { ...owner, cwd: folder }));
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = (): Promise<void> => tool('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start');
  const crash = (): Promise<void> => tool('pg_ctl', '-w', '-m', 'immediate', 'stop');
  await tool('initdb', '-A', 'trust', '-U', 'hub', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://hub@127.0.0.1:${port}/postgres`,
    crash,
    start,
    remove: () => crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
}
