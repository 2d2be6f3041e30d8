import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, inject, test } from 'vitest';
import { freePort } from '../../scripts/hub/process';
import { newDatabase } from './support/databases';

test('SIGTERM to npm start stops the hub too', async () => {
  const [{ folder }, port] = [await newDatabase('sqlite'), await freePort()];
  const start = `node -v && node "${inject('command')}" --port ${port} --data .`;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
  const npm = spawn('npm', ['start', '--silent', '--no-update-notifier'], { cwd: folder });
  await new Promise((resolve) =>
    createInterface(npm.stdout).on('line', (line) => line.includes(`:${port}/`) && resolve(line)),
  );
  npm.kill('SIGTERM');
  // The hub shares npm's output, which therefore closes only when both have ended.
  await once(npm, 'close');
  await expect(fetch(`http://127.0.0.1:${port}/healthz`)).rejects.toThrow();
});
