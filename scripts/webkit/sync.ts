import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHub } from '../hub/process';
import { addFirstClient, choosePassphrase, choosePin, goOn, NAME, untilShown } from './lock';
import type { Check } from './tab';

/** A browser keeps two names for one hub apart, so the second stands for a device that has never seen it. */
export const sync: Check = async (tab, snap) => {
  const data = mkdtempSync(join(tmpdir(), 'chicken-yard-'));
  const hub = await startHub({ args: ['--data', data] });
  const [first, second] = [tab.at(`http://127.0.0.1:${hub.port}`), tab.at(`http://localhost:${hub.port}`)];
  try {
    const code = await addFirstClient(first);
    await first.waitFor('[data-sync=synced]');

    await second.open('/therapist');
    await second.press('I have a recovery code');
    await second.type('[data-lock] textarea', code);
    await goOn(second);
    await choosePassphrase(second);
    await choosePin(second);
    await second.press('Go to the caseload');
    await untilShown(second, NAME);
    await snap('recovered');
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true, force: true });
  }
};
