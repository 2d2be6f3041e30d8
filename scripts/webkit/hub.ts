import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHub } from '../hub/process';
import type { Tab } from './tab';

/** Runs a hub of its own. A browser keeps two names for one hub apart, so they stand for two devices. */
export async function onTwoDevices(tab: Tab, work: (first: Tab, second: Tab) => Promise<void>): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'chicken-yard-'));
  const hub = await startHub({ args: ['--data', data] });
  try {
    await work(tab.at(`http://127.0.0.1:${hub.port}`), tab.at(`http://localhost:${hub.port}`));
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
