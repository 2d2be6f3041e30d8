import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { JSONParser } from '@streamparser/json';
import { tablesOf } from '../src/game/layout/tables';
import { outcome } from '../src/game/rules/game';
import { RECORD_FORMAT } from '../src/game/rules/record';
import { replay, replayText, type Replay } from '../src/game/rules/replay';
import { decoderFor } from '../src/storage/decoder';
import { printLine, runScript } from './command-line';

const USAGE =
  'Usage: npm run -s replay -- [--layout] FILE   (game records, indented or one a line; - reads standard input)';

async function* textOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of input) {
    // A bad byte spoils only its own record, so this decoder is not a fatal one.
    decoder ??= new TextDecoder(decoderFor(bytes).encoding);
    yield decoder.decode(bytes, { stream: true });
  }
}

function recordOn(line: string): object | undefined {
  if (!line.includes(RECORD_FORMAT)) return undefined;
  try {
    const data = JSON.parse(line) as { format?: unknown } | null;
    return data?.format === RECORD_FORMAT ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Lines that are no records by themselves are indented records, or else each is a bad line. */
function replayTogether(lines: readonly string[]): Replay[] {
  if (lines.length === 0) return [];
  const replays: Replay[] = [];
  const parser = new JSONParser({ paths: ['$'], separator: '' });
  parser.onValue = ({ value }) => replays.push(replay(value));
  try {
    parser.write(`${lines.join('\n')}\n`);
    if (!parser.isEnded) parser.end();
    return replays;
  } catch (error) {
    if (lines[0] !== '{') return lines.map(replayText);
    return [...replays, { ok: false, error: `the record is not JSON (${(error as Error).message})` }];
  }
}

async function* replayAll(input: AsyncIterable<Uint8Array>): AsyncGenerator<Replay> {
  const waiting: string[] = [];
  for await (const untrimmed of createInterface({ input: Readable.from(textOf(input)), crlfDelay: Infinity })) {
    // Trimming also drops a byte order mark.
    const line = untrimmed.trim();
    const record = recordOn(line);
    if (record) yield* [...replayTogether(waiting.splice(0)), replay(record)];
    else if (line) waiting.push(line);
  }
  yield* replayTogether(waiting);
}

await runScript(USAGE, async () => {
  const { values, positionals } = parseArgs({ options: { layout: { type: 'boolean' } }, allowPositionals: true });
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new Error('Name one file.');
  const input = file === '-' ? process.stdin : (await open(file)).createReadStream();

  let records = 0;
  for await (const result of replayAll(input)) {
    records++;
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
