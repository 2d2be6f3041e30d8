// Installs the last commit from its git URL in a scratch folder, and plays a game on it. It needs the npm registry.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { hostGame, npm, startInstalled } from './hub/installed';

const GAME_PATIENCE_MS = 120_000;

const url = `git+${pathToFileURL('.').href}`;
const folder = mkdtempSync(join(tmpdir(), 'chicken-yard-install-'));
try {
  console.log(`Installing ${url}`);
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--no-audit', '--prefer-offline', url);
  const hub = await startInstalled(folder);
  try {
    assert.match(await (await fetch(hub.url)).text(), /<title>Chicken Yard/);
    const stuck = sleep(GAME_PATIENCE_MS, undefined, { ref: false }).then(() => `No end to the game. ${hub.output()}`);
    assert.deepEqual(await Promise.race([hostGame(hub.url), stuck]), ['Ana', 'Rosa']);
  } finally {
    await hub.stop();
  }
  console.log('It installed, served the app and hosted a game.');
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
rmSync(folder, { recursive: true, force: true });
// The devices of a game that never ended would keep trying to connect.
process.exit();
