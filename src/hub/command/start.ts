import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Where } from '../database/open';
import { NewerDatabaseError } from '../database/schema';
import { openHub } from '../hub';
import { thinkInThread } from '../tables/thinker';
import { Admission } from './admission';
import type { Options } from './options';
import { createSite } from './site';
import { kindOf, troubleLog } from './trouble';
import { CannotStart } from './words';

/** Both are found from the built command. */
const APP = fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url));
const HEN_WORKER = new URL(/* @vite-ignore */ './hen.js', import.meta.url);

async function listen(server: Server, { port, host, localUrl: url }: Options): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const kind = kindOf(error);
    throw new CannotStart(kind === 'EADDRINUSE' ? 'portTaken' : 'cannotListen', { port, url, kind });
  }
}

/** Checks that the port is free, and gives the address that `--host` stands for. */
async function tryPort(options: Options): Promise<string> {
  const server = createServer();
  await listen(server, options);
  const { address } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address;
}

function whyNotOpened(error: unknown, where: Where): CannotStart {
  if (error instanceof NewerDatabaseError) return new CannotStart('newerDatabase');
  const kind = kindOf(error);
  if (kind === 'MODULE_NOT_FOUND' || kind === 'ERR_DLOPEN_FAILED') return new CannotStart('noSqlite');
  if ('folder' in where) return new CannotStart('cannotUseFolder', { folder: where.folder, kind });
  if (kind === 'ERR_INVALID_URL') return new CannotStart('badDatabase');
  // PostgreSQL's codes for a refused sign-in start with 28. The driver gives none when it has no password to send.
  if (kind.startsWith('28') || /^SASL|password/.test((error as Error).message)) return new CannotStart('signInRefused');
  if (kind === '3D000') return new CannotStart('noSuchDatabase');
  return new CannotStart(kind === '42501' ? 'cannotMakeTables' : 'databaseUnreachable', { kind });
}

/** Opens the database and listens. Gives the way to stop, which first answers the requests in hand. */
export async function start(options: Options): Promise<() => Promise<void>> {
  if (!existsSync(join(APP, 'index.html'))) throw new CannotStart('notBuilt');
  // A second copy must stop here, before it upgrades the database that the first is using.
  const bound = await tryPort(options);
  const admission = new Admission(options);
  const onTrouble = troubleLog(console.error);
  const hub = await openHub({
    where: options.where,
    think: thinkInThread(HEN_WORKER),
    welcomes: (request) => admission.welcomesSocket(request),
    addressOf: (request) => admission.addressOf(request),
    isFromOwnMachine: (request) => admission.isFromOwnMachine(request),
    onTrouble,
  }).catch((error: unknown) => {
    throw whyNotOpened(error, options.where);
  });
  const site = createSite({ options, bound, app: APP, admission, hub });
  await listen(site.server, options);
  site.server.on('error', onTrouble);
  return async () => void (await Promise.all([site.finish(), hub.close().catch(onTrouble)]));
}
