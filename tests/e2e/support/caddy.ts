import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { expect } from './test';

export const hasCaddy = () => spawnSync('caddy', ['version']).status === 0;

/** These keep Caddy to loopback and to its folder. It signs its own certificate, and asks nobody to trust that. */
const ON_LOOPBACK = `{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
	storage file_system storage
}
`;

/** Runs a Caddyfile's site, and waits until it has a certificate for `url`. */
export async function startCaddy(site: string, url: string, folder: string) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'Caddyfile'), ON_LOOPBACK + site);
  const env = { PATH: process.env.PATH, HOME: folder, AppData: folder };
  const caddy = spawn('caddy', ['run'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  caddy.stderr.on('data', (text) => (log += text));
  const exited = once(caddy, 'close');
  async function stop() {
    caddy.kill('SIGKILL');
    await exited;
  }

  const { hostname: servername, port } = new URL(url);
  async function greet() {
    const socket = connect({ host: '127.0.0.1', port: Number(port), servername, rejectUnauthorized: false });
    const greeted = once(socket, 'secureConnect').finally(() => socket.destroy());
    return greeted.then(() => 'ready').catch(() => log);
  }
  try {
    await expect.poll(greet, { timeout: 60_000 }).toBe('ready');
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop };
}
