import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runScript } from './command-line';
import { CHECKS } from './webkit/checks';
import { startDriver } from './webkit/driver';
import { hostApp } from './webkit/host';
import { Tab } from './webkit/tab';

const NAMES = Object.keys(CHECKS);
const USAGE = `Usage: npm run webkit -- [--size 1180x820] [--shots FOLDER] [${NAMES.join('|')} ...]`;

await runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { size: { type: 'string', default: '1180x820' }, shots: { type: 'string' } },
  });
  const { size, shots } = values;
  const [, width, height] = /^(\d{3,4})x(\d{3,4})$/.exec(size) ?? [];
  if (!width) throw new Error(`"${size}" is not a size.`);
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown) throw new Error(`There is no check called "${unknown}".`);
  if (shots) mkdirSync(shots, { recursive: true });

  const origin = await hostApp();
  const driver = await startDriver();
  const tab = new Tab(driver, origin);
  const snap = async (name: string): Promise<void> => (shots ? tab.photograph(join(shots, `${name}.png`)) : undefined);
  await tab.resize(Number(width), Number(height));
  console.log(`WebKitGTK ${driver.version}`);

  for (const [name, check] of Object.entries(CHECKS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const failure = await check(tab, snap).catch((error: Error) => error.message);
    const faults = [failure, await tab.takeFaults()].filter(Boolean).join('\n');
    console.log(faults ? `FAILED ${name}: ${faults}` : `ok ${name}`);
    if (!faults) continue;
    process.exitCode = 1;
    await snap(`failed-${name}`);
  }
  await driver.stop();
});
// The host and the driver would keep the script alive.
process.exit();
