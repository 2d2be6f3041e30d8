import { once } from 'node:events';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { HelloSchema, PROTOCOL_VERSION, SOCKET_PATH } from '../remote/protocol';
import type { Barred, ToDevice, ToHub } from '../remote/protocol';
import { Backlogs } from './Backlogs';
import { openStore, type Where } from './database/open';
import { wipe } from './database/transactions';
import { LIMITS } from './limits';
import { openServices, type Rumor } from './services';
import { bytesOf } from './reading';
import type { Think } from './tables/dueEntry';
import { Visit } from './Visit';

/** A phone that has gone to sleep shows as away after these two together. */
const PING = { pingInterval: 10_000, pingTimeout: 10_000 };

/** How long a hub that is stopping waits for its last answers to go out. */
const FAREWELL_MS = 2000;

export interface HubOptions {
  readonly where: Where;
  readonly think: Think;
  /** Whether a socket may connect, judging by its host name and origin. */
  welcomes(request: IncomingMessage): boolean;
  /** The address that a request's limits are counted under. */
  addressOf(request: IncomingMessage): string;
  /** Such a request may start a caseload with no invitation. */
  isFromOwnMachine(request: IncomingMessage): boolean;
  /** An error's message can quote what was sent, so it must not be logged. */
  onTrouble(error: unknown): void;
}

export interface Hub {
  /** Takes over the server's requests under `SOCKET_PATH`. */
  attach(server: HttpServer): void;
  isHealthy(): Promise<boolean>;
  /** Answers the requests in hand, and then closes the sockets, the server and the database. */
  close(): Promise<void>;
}

interface BetweenProcesses {
  rumor(rumor: Rumor): void;
}

export async function openHub(options: HubOptions): Promise<Hub> {
  const { where, think, welcomes, addressOf, isFromOwnMachine, onTrouble } = options;
  const { database, startAdapter, isCrowded } = await openStore(where);
  const adapter = startAdapter?.();
  const io = new Server<ToHub, ToDevice, BetweenProcesses>({
    path: `/${SOCKET_PATH}`,
    // Polling would need each device to keep to one process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: PING.pingTimeout,
    allowRequest: (request, answer) => answer(null, !closing && welcomes(request)),
    ...PING,
    ...(adapter && { adapter }),
  });
  const services = openServices({ database, think, onTrouble }, spread);
  const backlogs = new Backlogs();
  const visits = new Set<Visit>();
  const socketsFrom = new Map<string, number>();
  let closing = false;
  await services.sweep();

  function spread(rumor: Rumor): void {
    // Signals cross between processes on the same connections that posts are stored through.
    if (adapter && !('signal' in rumor && isCrowded?.())) io.serverSideEmit('rumor', rumor);
  }

  function countSocket(address: string, change: number): void {
    const count = (socketsFrom.get(address) ?? 0) + change;
    if (count > 0) socketsFrom.set(address, count);
    else socketsFrom.delete(address);
  }

  function whyBarred({ handshake: { auth }, request }: Socket): Barred | undefined {
    if (auth.version !== PROTOCOL_VERSION) return 'update';
    // A hello stays in memory for as long as its socket does.
    if (!v.is(HelloSchema, auth) || bytesOf(auth) > LIMITS.requestBytes) return 'malformed';
    return (socketsFrom.get(addressOf(request)) ?? 0) >= LIMITS.socketsPerAddress ? 'crowded' : undefined;
  }

  io.on('rumor', (rumor) => services.hear(rumor));
  io.use((socket, next) => {
    const barred = whyBarred(socket);
    next(barred && new Error(barred));
  });
  io.on('connection', (socket) => {
    const address = addressOf(socket.request);
    const line = socket.conn;
    const backlog = backlogs.of(line, address);
    const send: ToDevice = {
      news: (news) => socket.emit('news', news),
      reaction: (reacted) => socket.emit('reaction', reacted),
      changed: () => socket.emit('changed'),
      mail: () => socket.emit('mail'),
      posted: () => socket.emit('posted'),
      signal: (body) => backlog.hasRoomForSignal && socket.emit('signal', body),
    };
    const token = socket.handshake.auth.token as string;
    const ownMachine = isFromOwnMachine(socket.request);
    const visit = new Visit({ socket: socket.id, token, address, ownMachine, send }, services);
    visits.add(visit);
    countSocket(address, 1);
    socket.on('ask', (request, answer) => {
      if (typeof answer !== 'function') return;
      if (closing) return answer({ ok: false, refusal: 'unavailable' });
      backlog.during(bytesOf(request), () => visit.answer(request).then(answer));
    });
    socket.on('disconnect', () => {
      // A line that stayed open with no socket on it would count toward no limit.
      line.close();
      countSocket(address, -1);
      void visit.end().then(() => visits.delete(visit));
    });
  });

  return {
    attach(server) {
      io.attach(server).engine.on('connection', (line: Socket['conn']) => backlogs.of(line, addressOf(line.request)));
    },
    isHealthy: () => services.logs.answers(),
    async close() {
      closing = true;
      await Promise.all([...visits].map((visit) => visit.end()));
      await services.close();
      // The server's own `close` would throw away the answers that have not been written yet.
      await wait();
      const lines = [...io.sockets.sockets.values()].map(({ conn }) => conn);
      const hungUp = Promise.allSettled(lines.map((line) => once(line, 'close')));
      for (const line of lines) line.close();
      await Promise.race([hungUp, wait(FAREWELL_MS, undefined, { ref: false })]);
      await io.close();
      // A backup of SQLite's main file is then whole.
      await wipe(database).catch(onTrouble);
      await database.destroy();
    },
  };
}
