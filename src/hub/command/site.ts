import { createServer, ServerResponse, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { JOIN_ADDRESS } from '../../remote/addresses';
import { SOCKET_PATH } from '../../remote/protocol';
import type { Hub } from '../hub';
import { hostAskedFor, type Admission } from './admission';
import { sendText, serveFiles } from './files';
import type { Options } from './options';
import { reachOf } from './reach';
import { say } from './words';

const HEALTH_PATIENCE_MS = 3000;

export interface Site {
  readonly server: Server;
  /** Takes no more connections, and waits for the answers that are under way. */
  finish(): Promise<void>;
}

interface Parts {
  readonly options: Options;
  /** The address that the server will listen on. */
  readonly bound: string;
  /** The folder of the built app. */
  readonly app: string;
  readonly admission: Admission;
  readonly hub: Pick<Hub, 'attach' | 'isHealthy'>;
}

/** Node gives a request that asks for an upgrade no response, even if it is to be answered in the usual way. */
function responseOn(socket: Socket, request: IncomingMessage): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket);
  socket.on('error', () => socket.destroy()).on('drain', () => response.emit('drain'));
  return response.on('finish', () => socket.destroySoon());
}

/** All that the command answers over HTTP: the app's files, `hub.json`, `healthz`, `join` and the hub's sockets. */
export function createSite({ options, bound, app, admission, hub }: Parts): Site {
  const folder = options.publicUrl?.pathname ?? '/';
  const files = serveFiles(app, say('notFound'));
  const inHand = new Set<Promise<void>>();
  // This one never listens. It is handed the sockets, once their subfolder is taken off.
  const sockets = createServer();
  hub.attach(sockets);

  // Checks that overlap share one query, so that they cannot crowd out the games.
  let checking: Promise<boolean> | undefined;
  async function answerHealth(response: ServerResponse): Promise<void> {
    checking ??= hub.isHealthy().finally(() => (checking = undefined));
    const healthy = await Promise.race([checking, sleep(HEALTH_PATIENCE_MS, false, { ref: false })]);
    sendText(response, healthy ? 200 : 503, say(healthy ? 'healthy' : 'unhealthy'));
  }

  /** A proxy may or may not have taken the subfolder off already. */
  const withoutFolder = (url: string): string => (url.startsWith(folder) ? url.slice(folder.length - 1) : url);

  function answer(request: IncomingMessage, response: ServerResponse): void {
    // A request that is queued behind another opens nothing yet, because Node would never close it if the sender left.
    if (!response.socket) return void response.once('socket', () => setImmediate(answer, request, response));
    if (response.socket.destroyed) return;
    const done = new Promise<void>((resolve) => response.on('close', resolve)).then(() => void inHand.delete(done));
    inHand.add(done);

    if (!admission.knowsHost(request)) return sendText(response, 403, say('unknownHost'));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const [asked = '', query] = (request.url ?? '').split('?');
    // The page finds its files from its own folder, so its address must end in a slash.
    if (`${asked}/` === folder)
      return void response.writeHead(308, { location: query ? `${folder}?${query}` : folder }).end();

    request.url = withoutFolder(asked);
    if (request.url === '/healthz') return void answerHealth(response);
    // This address is read out over the phone, so it has no "#", and takes capitals and a last slash.
    if (request.url.toLowerCase().replace(/\/$/, '') === JOIN_ADDRESS)
      return void response.writeHead(302, { location: `${asked.endsWith('/') ? '..' : '.'}/#${JOIN_ADDRESS}` }).end();
    if (request.url !== '/hub.json') return files(request, response);
    const reach = reachOf(options, bound, hostAskedFor(request));
    const own = admission.isFromOwnMachine(request) && { ownMachine: true };
    sendText(response, 200, JSON.stringify({ version: 1, hub: { ...reach, ...own } }), 'application/json');
  }

  const server = createServer(answer).on('upgrade', (request, socket, head) => {
    const { url = '' } = request;
    const forHub = [withoutFolder(url), url].find((each) => each.split('?')[0] === `/${SOCKET_PATH}`);
    if (forHub && admission.knowsHost(request)) {
      request.url = forHub;
      return void sockets.emit('upgrade', request, socket, head);
    }
    try {
      answer(request, responseOn(socket as Socket, request));
    } catch {
      // An earlier request on the same connection has not been answered yet.
      socket.destroy();
    }
  });

  return {
    server,
    async finish() {
      server.close();
      await Promise.all(inHand);
    },
  };
}
