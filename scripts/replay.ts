import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { tablesOf } from '../src/game/layout/tables';
import { outcome } from '../src/game/rules/game';
import { replayText } from '../src/game/rules/replay';
import { printLine, runScript } from './command-line';

const USAGE = 'Usage: npm run -s replay -- [--layout] FILE   (one game record a line; - reads standard input)';

await runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: { layout: { type: 'boolean' } }, allowPositionals: true });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new Error('Name one file.');
  const input = file === '-' ? process.stdin : (await open(file)).createReadStream();

  let records = 0;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    // Trimming also drops a byte order mark.
    const text = line.trim();
    if (!text) continue;
    records++;
    const result = replayText(text);
    if (!result.ok) {
      process.exitCode = 1;
      await printLine({ ok: false, error: result.error });
      continue;
    }
    const tables = values.layout ? result.game.rounds.map(tablesOf) : undefined;
    await printLine({ ok: true, ...outcome(result.game), tables });
  }
  if (records === 0) console.error(`${file} holds no records.`);
});
