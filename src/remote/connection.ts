import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { newToken } from '../storage/id';
import { readLocalOr, writeLocal } from '../storage/local';
import { HelloSchema, PROTOCOL_VERSION, SOCKET_PATH } from './protocol';
import type { Answer, Barred, Refusal, Request, ToDevice, ToHub } from './protocol';

const TOKEN_KEY = 'hub-token';
const TokenSchema = v.nullable(v.object({ version: v.literal(1), token: HelloSchema.entries.token }));

const ANSWER_MS = 8000;
const BULKY_ANSWER_MS = 40_000;
const RETRY_MS = 1000;
/** A device that wakes gives its old line this long to answer. */
const PROBE_MS = 3000;
const BARRED: readonly string[] = ['update', 'malformed', 'crowded'] satisfies Barred[];

/** `lost` also stands for a hub that has not been reached yet, once the first try has failed. */
export type Line = 'connecting' | 'open' | 'lost' | Barred;

export const isDown = (line: Line): boolean => line !== 'open' && line !== 'connecting';

/** What this browser proves itself with. Its tabs share it, and so share their seats. */
function deviceToken(): string {
  const kept = readLocalOr(TOKEN_KEY, TokenSchema, null);
  if (kept) return kept.token;
  const token = newToken();
  writeLocal(TOKEN_KEY, { version: 1, token });
  return token;
}

export interface Connection {
  /** Asks until the hub gives an answer that will stand. Once the connection is closed, that is `unavailable`. */
  ask<Kind extends Request['kind']>(request: Request & { kind: Kind }): Promise<Answer<Kind>>;
  close(): void;
}

export interface Listeners extends Partial<ToDevice> {
  line?(line: Line): void;
}

/** These are of use only at once. */
const FLEETING: readonly Request['kind'][] = ['react', 'signal'];
/** These reach their log in the order that they were given, even when one has to be sent again. */
const ORDERED: readonly Request['kind'][] = ['send', 'post'];
/** These, or their answers, can take long to cross a slow network. */
const BULKY: readonly Request['kind'][] = ['pull', 'push', 'mail', 'collect', 'read', 'post'];

const mayPass = (request: Request, refusal: Refusal): boolean =>
  !FLEETING.includes(request.kind) && (refusal === 'unavailable' || refusal === 'tooFast');

export interface Calling {
  /** Only tables go by the browser's own token. With another, nothing is kept on the device. */
  token?: string;
  /** The page's address, where there is no page. */
  page?: string;
}

/** Connects to the hub that served this page, and again whenever the line drops. */
export function connect({ line, ...listeners }: Listeners = {}, calling: Calling = {}): Connection {
  const { origin, pathname } = new URL(SOCKET_PATH, calling.page ?? location.href);
  const socket: Socket<ToDevice, ToHub> = io(origin, {
    path: pathname,
    transports: ['websocket'],
    auth: { version: PROTOCOL_VERSION, token: calling.token ?? deviceToken() },
    forceNew: true,
    timeout: ANSWER_MS,
    reconnectionDelay: RETRY_MS / 2,
    reconnectionDelayMax: 3 * RETRY_MS,
  });
  let closed = false;
  let queue: Promise<unknown> = Promise.resolve();

  let retry: ReturnType<typeof setTimeout> | undefined;

  function drop(why: string): void {
    if (closed) return;
    line?.(BARRED.includes(why) ? (why as Barred) : 'lost');
    // A socket stops being active when it is the hub that refused or ended it, and then does not try again by itself.
    clearTimeout(retry);
    if (!socket.active) retry = setTimeout(() => socket.connect(), 5 * RETRY_MS);
  }

  socket.on('connect', () => line?.('open'));
  socket.on('disconnect', drop);
  socket.on('connect_error', ({ message }) => drop(message));
  for (const [event, listener] of Object.entries(listeners)) socket.on(event as keyof ToDevice, listener);

  async function askOnce(request: Request, limitMs = ANSWER_MS): Promise<Answer> {
    const unavailable = { ok: false, refusal: 'unavailable' } as const;
    if (!socket.connected) return unavailable;
    try {
      return await socket.timeout(limitMs).emitWithAck('ask', request);
    } catch {
      // A line can die without a sound, as when a phone changes its network.
      if (socket.connected) socket.io.engine.close();
      return unavailable;
    }
  }

  /** After a sleep, a line that seems open may be dead, and one that is down need not wait for its next try. */
  function wake(): void {
    if (document.hidden) return;
    if (socket.connected) void askOnce({ kind: 'glance', tables: [] }, PROBE_MS);
    else socket.disconnect().connect();
  }
  globalThis.window?.addEventListener('online', wake);
  globalThis.document?.addEventListener('visibilitychange', wake);

  const pause = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(goOn, RETRY_MS);
      socket.on('connect', goOn);
      function goOn(): void {
        clearTimeout(timer);
        socket.off('connect', goOn);
        resolve();
      }
    });

  async function insist(request: Request): Promise<Answer> {
    for (;;) {
      const answer = await askOnce(request, BULKY.includes(request.kind) ? BULKY_ANSWER_MS : ANSWER_MS);
      if (answer.ok || closed || !mayPass(request, answer.refusal)) return answer;
      await pause();
    }
  }

  return {
    ask<Kind extends Request['kind']>(request: Request & { kind: Kind }) {
      const answer = ORDERED.includes(request.kind) ? (queue = queue.then(() => insist(request))) : insist(request);
      return answer as Promise<Answer<Kind>>;
    },
    close() {
      closed = true;
      clearTimeout(retry);
      globalThis.window?.removeEventListener('online', wake);
      globalThis.document?.removeEventListener('visibilitychange', wake);
      socket.disconnect();
    },
  };
}
