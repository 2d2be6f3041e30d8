import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import en from '../../assets/locales/en';
import es from '../../assets/locales/es';
import { createTranslator } from '../../words/translator';
import { openHub } from '../hub';
import { thinkInThread } from '../tables/thinker';
import { serveFolder } from './server';

/** Saved data belongs to the origin, so these never change by themselves. */
const USUAL = { port: '4718', host: '127.0.0.1' };

const language = Intl.DateTimeFormat().resolvedOptions().locale.startsWith('es') ? 'es' : 'en';
const { t } = createTranslator(language, { en, es }[language]);

function fail(message: string, status = 1): never {
  console.error(message);
  process.exit(status);
}

function readOptions(): typeof USUAL & { help?: boolean; open?: boolean; data?: string; database?: string } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: USUAL.port },
        host: { type: 'string', default: USUAL.host },
        data: { type: 'string' },
        database: { type: 'string' },
        open: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(t('offline.command.badOption', { problem: (error as Error).message }), 2);
  }
}

function openBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // With no desktop, the printed address is enough.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

const { port, host, help, open, data, database } = readOptions();
if (help) {
  console.log(t('offline.command.help', USUAL));
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) fail(t('offline.command.badPort', { port }), 2);
// Node takes an empty host to mean every network.
if (host.trim() === '') fail(t('offline.command.badHost'), 2);

const app = fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url));
if (!existsSync(`${app}index.html`)) fail(t('offline.command.notBuilt'));

const url = `http://${isIPv6(host) ? `[${host}]` : host}:${Number(port)}/`;
const hub = await openHub({
  where: database ? { url: database } : { folder: data ?? envPaths('chicken-yard', { suffix: '' }).data },
  think: thinkInThread(new URL(/* @vite-ignore */ './hen.js', import.meta.url)),
  welcomes: () => true,
  addressOf: ({ socket }) => socket.remoteAddress ?? '',
  onTrouble: (error) => console.error((error as Error).name),
});
const files = serveFolder(app, t('offline.command.notFound'));
const server = createServer((request, response) =>
  request.url === '/hub.json'
    ? response.end(JSON.stringify({ version: 1, hub: { reachable: false } }))
    : files(request, response),
);
hub.attach(server);
server
  .on('error', ({ code, message }: NodeJS.ErrnoException) =>
    fail(
      code === 'EADDRINUSE'
        ? t('offline.command.portTaken', { port, url })
        : t('offline.command.cannotListen', { url, problem: message }),
    ),
  )
  .listen(Number(port), host, () => {
    console.log(t('offline.command.running', { url }));
    if (open) openBrowser(url);
  });
