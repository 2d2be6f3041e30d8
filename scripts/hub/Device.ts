import { randomBytes } from 'node:crypto';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { moveEvent } from '../../src/game/match/match';
import { canAct } from '../../src/game/match/view';
import { movesFor } from '../../src/game/rules/view';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../../src/remote/protocol';
import type { Answer, Command, Request, SeatEvent, TableNews, ToDevice, ToHub } from '../../src/remote/protocol';
import { unpackView } from '../../src/remote/table/packing';

export const newToken = (): string => randomBytes(16).toString('hex');

/** What a device would do next, taking the first legal move. */
export function nextCommand({ inside }: TableNews): Command | undefined {
  if (!inside?.play) return undefined;
  const { at, counter } = inside.play;
  const view = unpackView(inside.play.view, { rules: inside.rules, players: inside.seats, rounds: [] });
  const move = (event: SeatEvent): Command => ({ kind: 'move', at, event });
  if (view.counting) return move({ kind: 'counted', by: view.counting.seat });
  if (!inside.seats.some(({ held }) => held === 'mine') || counter !== undefined) return undefined;
  if (view.ending) return view.roundNumber + 1 < view.rules.rounds ? { kind: 'next-round', at } : undefined;
  if (view.stuck) return move({ kind: 'draw-the-rest' });
  if (view.toMove && view.curtained) return move({ kind: 'reveal', by: view.seat });
  const [first] = canAct(view) ? movesFor(view) : [];
  return first && move(moveEvent(first) as SeatEvent);
}

export function isOver({ inside }: TableNews): boolean {
  const view = inside?.play?.view;
  return view?.ending !== undefined && view.roundNumber + 1 === inside?.rules.rounds;
}

/** A device without a browser, for tests and benchmarks. */
export class Device {
  readonly socket: Socket<ToDevice, ToHub>;
  news: TableNews | undefined;

  constructor(
    url: string,
    readonly token = newToken(),
    options: Partial<ManagerOptions> = {},
  ) {
    const { origin, pathname } = new URL(SOCKET_PATH, url);
    const auth = { version: PROTOCOL_VERSION, token };
    this.socket = io(origin, { path: pathname, transports: ['websocket'], auth, forceNew: true, ...options });
    this.socket.on('news', (news) => (this.news = news));
  }

  /** Fails if the line drops before the answer. */
  ask<Kind extends Request['kind']>(request: Request & { kind: Kind }): Promise<Answer<Kind>> {
    return this.socket.emitWithAck('ask', request) as Promise<Answer<Kind>>;
  }

  send(table: string, command: Command, id = newToken()): Promise<Answer<'send'>> {
    return this.ask({ kind: 'send', table, id, command });
  }

  /** The first news that passes, which may be the news that it has already. */
  until(passes: (news: TableNews) => unknown): Promise<TableNews> {
    return new Promise((resolve) => {
      const check = (news: TableNews): void => {
        if (!passes(news)) return;
        this.socket.off('news', check);
        resolve(news);
      };
      this.socket.on('news', check);
      if (this.news) check(this.news);
    });
  }

  close(): void {
    this.socket.disconnect();
  }
}
