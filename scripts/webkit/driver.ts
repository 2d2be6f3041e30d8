import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run'];
const PATIENCE_MS = 90_000;

export interface Driver {
  readonly version: string;
  /** Sends one command of the W3C WebDriver protocol; with a body, it is a POST. */
  send<Value>(command: string, body?: object): Promise<Value>;
  stop(): Promise<void>;
}

/** Asks again and again until there is an answer. */
export async function until<Value>(what: string, ask: () => Promise<Value>): Promise<NonNullable<Value>> {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function request<Value>(url: string, method: string, body?: object): Promise<Value> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { method, signal, body: body && JSON.stringify(body) }).catch(() => {
    throw new Error(`WebDriver did not answer ${method} ${url}.`);
  });
  const { value } = (await response.json()) as { value: Value & { error: string; message: string } };
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** Opens WebKit on a virtual screen, with an empty profile. */
export async function startDriver(): Promise<Driver> {
  const missing = PROGRAMS.filter((program) => spawnSync('which', [program]).status !== 0);
  if (missing.length > 0)
    throw new Error(`Not installed: ${missing.join(', ')}. On Debian: apt-get install webkit2gtk-driver xvfb xauth`);

  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1400x24'];
  // A process group of its own lets the screen, the driver and the browser be ended together.
  const { pid } = spawn('xvfb-run', [...screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_US', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  process.once('exit', () => pid && spawnSync('kill', ['--', `-${pid}`]));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

  const root = `http://127.0.0.1:${port}`;
  await until('the driver to start', () => request(`${root}/status`, 'GET').catch(() => undefined));
  type Opened = { sessionId: string; capabilities: { browserVersion: string } };
  const { sessionId, capabilities } = await request<Opened>(`${root}/session`, 'POST', { capabilities: {} });
  const session = `${root}/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    send: (command, body) => request(`${session}/${command}`, body ? 'POST' : 'GET', body),
    stop: () => request(session, 'DELETE'),
  };
}
