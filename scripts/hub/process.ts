import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';

const SEEDED_DEALS = new URL('./seededDeals.mjs', import.meta.url).href;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface HubProcess {
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  /** All that it has printed. */
  output(): string;
  /** Gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface HubStart {
  /** These must name a `--data` folder or a `--database`, so that nobody's own tables are touched. */
  readonly args: readonly string[];
  readonly port?: number;
  /** The built command. */
  readonly command?: string;
  readonly seed?: number;
}

/** Runs the command on loopback, with seeded deals, and waits until it listens. */
export async function startHub(start: HubStart): Promise<HubProcess> {
  const { args, port = await freePort(), command = 'dist-command/chicken-yard.js', seed = 1 } = start;
  const child = spawn(process.execPath, ['--import', SEEDED_DEALS, command, '--port', String(port), ...args], {
    env: { ...process.env, FORCE_COLOR: undefined, LC_ALL: 'en_US', DEAL_SEED: String(seed) },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([status]) => status as number | null);
  const listening = once(createInterface(child.stdout), 'line').then(() => true);
  if (!(await Promise.race([listening, exited.then(() => false)]))) throw new Error(`The hub did not start: ${output}`);
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    pid: child.pid ?? 0,
    output: () => output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
