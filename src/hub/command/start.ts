import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openHub } from '../hub';
import { thinkInThread } from '../tables/thinker';
import { Admission } from './admission';
import type { Options } from './options';
import { createSite } from './site';
import { kindOf, troubleLog } from './trouble';
import { whyNotOpened } from './whyNotOpened';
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
