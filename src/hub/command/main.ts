import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { invite } from './invite';
import { readOptions, USUAL, type Options } from './options';
import { networkUrl } from './reach';
import { start } from './start';
import { toldToStop } from './stopping';
import { kindOf, traceOf } from './trouble';
import { CannotStart, say } from './words';

/** Docker, the least patient of the usual supervisors, kills a process after ten seconds. */
const STOP_DEADLINE_MS = 8000;

function fail(error: unknown): never {
  const expected = error instanceof CannotStart;
  console.error(expected ? error.message : say('crashed', { kind: kindOf(error) }) + traceOf(error));
  process.exit(expected ? error.status : 1);
}

function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  // The blocks are the code's light part, so a light terminal is told to draw them white on black.
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

function announce({ localUrl, publicUrl, share, port }: Options): void {
  console.log(say('running', { url: localUrl }));
  const url = share ? networkUrl(port) : publicUrl?.href;
  if (url) console.log(say(share ? 'shared' : 'public', { url }));
  if (share) console.log(url ? qrCode(url) : say('noNetwork'));
}

function openBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // With no desktop, the printed address is enough.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options === 'help') return console.log(say('help', USUAL));
  if (options.invite) return console.log(await invite(options));

  const signaled = toldToStop();
  const stop = await Promise.race([start(options), signaled]);
  if (stop) {
    announce(options);
    if (options.open) openBrowser(options.localUrl);
    await signaled;
    await Promise.race([stop(), sleep(STOP_DEADLINE_MS)]);
  }
  process.exit(0);
}

// On a machine with memory to spare, V8 would let garbage grow to three times the size of the tables.
setFlagsFromString('--heap-growing-percent=25');
// Node would print the error's message and fields.
process.on('uncaughtException', fail);
main().catch(fail);
