import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, type Postgres } from '../../scripts/hub/postgres';
import { startHub, type HubProcess } from '../../scripts/hub/process';
import { openStore, type Where } from '../../src/hub/database/open';
import type { Database, Engine } from '../../src/hub/database/schema';
import type { Figure } from '../figure';

export const POSTGRES_BIN = process.env.POSTGRES_BIN;
const PUBLIC_URL = 'https://hub.example/';

export const WITHOUT_POSTGRES: Figure = {
  name: 'runs on PostgreSQL',
  value: 0,
  note: '(left out: set POSTGRES_BIN to the folder that holds initdb and pg_ctl)',
};

/** Builds in another process, so that the builder's memory is not taken for the load's. */
export function buildCommand({ withApp = false } = {}): void {
  const build = (...args: string[]): void =>
    void execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error', ...args]);
  // The command needs an app to serve, but where no page is loaded, any build of it will do.
  if (withApp || !existsSync('dist/index.html')) build();
  build('--config', 'vite.command.config.ts');
}

/** An empty database, and the means to run hubs on it. */
export interface Site {
  readonly postgres: Postgres | undefined;
  /** Starts a process, or starts a stopped one again on its port. */
  startHub(stopped?: HubProcess): Promise<HubProcess>;
  inDatabase<Result>(use: (database: Database) => Promise<Result>): Promise<Result>;
}

/** Everything that was started on the site is stopped and deleted afterwards, also on Ctrl-C. */
export async function withSite<Result>(
  engine: Engine,
  use: (site: Site) => Promise<Result>,
  { behindProxy = true } = {},
): Promise<Result> {
  const postgres = engine === 'postgres' ? await startPostgres(POSTGRES_BIN ?? '') : undefined;
  const where: Where = postgres ?? { folder: mkdtempSync(join(tmpdir(), 'chicken-yard-')) };
  // Behind a proxy, limits are counted by the address that each device gives in `X-Forwarded-For`.
  const args = [
    ...('url' in where ? ['--database', where.url] : ['--data', where.folder]),
    ...(behindProxy ? ['--public-url', PUBLIC_URL] : []),
  ];
  const hubs: HubProcess[] = [];

  async function remove(): Promise<void> {
    await Promise.all(hubs.map((hub) => hub.stop('SIGKILL')));
    if ('folder' in where) rmSync(where.folder, { recursive: true, force: true });
    await postgres?.remove();
  }
  const interrupt = (): void => void remove().finally(() => process.exit(130));

  process.once('SIGINT', interrupt);
  try {
    return await use({
      postgres,
      async startHub(stopped) {
        const hub = await startHub({ args, seed: hubs.length + 1, ...(stopped && { port: stopped.port }) });
        hubs.push(hub);
        return hub;
      },
      async inDatabase(work) {
        const { database } = await openStore(where);
        return work(database).finally(() => database.destroy());
      },
    });
  } finally {
    process.off('SIGINT', interrupt);
    await remove();
  }
}
