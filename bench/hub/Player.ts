import { EventEmitter } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { Device, newToken } from '../../scripts/hub/Device';
import type { Answer, Command, Request, TableNews } from '../../src/remote/protocol';

const ANSWER_MS = 8000;
/** The app waits longer before its first tries. This only makes a run shorter. */
const RETRY_MS = 100;
/** While a hub stays down, the app tries again this often. */
export const RETURN_MS = 3000;

export interface Seating {
  readonly table: string;
  readonly token: string;
  /** The table's number in the run, which gives its devices an address of their own. */
  readonly home: number;
  /** It tries these in turn, as it would behind a load balancer. */
  readonly hubs: readonly string[];
}

export interface Sent {
  readonly id: string;
  readonly command: Command;
  readonly answer: Answer<'send'>;
  /** When each try was sent that got no answer, or that the database failed, and when that became known. */
  readonly failures: readonly { sentAt: number; failedAt: number }[];
}

/** A person's device at one table. Like the app, it comes back when its line drops, and asks again until it is answered. */
export class Player extends EventEmitter<{ news: [TableNews] }> {
  news: TableNews | undefined;
  /** The hub that it is connected to, or is trying. */
  hub = '';
  /** How many connections it has tried. */
  tries = 0;
  private device: Device;
  private closed = false;
  private retryMs = RETRY_MS;

  constructor(readonly seating: Seating) {
    super();
    this.device = this.connect();
  }

  get isConnected(): boolean {
    return this.device.socket.connected;
  }

  async send(command: Command): Promise<Sent> {
    const id = newToken();
    return { id, command, ...(await this.insist({ kind: 'send', table: this.seating.table, id, command })) };
  }

  async insist<Kind extends Request['kind']>(
    request: Request & { kind: Kind },
  ): Promise<Pick<Sent, 'failures'> & { answer: Answer<Kind> }> {
    const unavailable = { ok: false, refusal: 'unavailable' } as const;
    const failures = [];
    for (; !this.closed; await wait(RETRY_MS)) {
      if (!this.isConnected) continue;
      const sentAt = performance.now();
      const asked = this.device.socket.timeout(ANSWER_MS).emitWithAck('ask', request) as Promise<Answer<Kind>>;
      const answer = await asked.catch(() => unavailable);
      if (answer.ok || (answer.refusal !== 'unavailable' && answer.refusal !== 'tooFast')) return { answer, failures };
      if (answer.refusal === 'unavailable') failures.push({ sentAt, failedAt: performance.now() });
    }
    return { answer: unavailable, failures };
  }

  /** The first news that passes, which may be the news that it has already. */
  until(passes: (news: TableNews) => unknown): Promise<TableNews> {
    return new Promise((resolve) => {
      const check = (news: TableNews): void => {
        if (!passes(news)) return;
        this.off('news', check);
        resolve(news);
      };
      this.on('news', check);
      if (this.news) check(this.news);
    });
  }

  close(): void {
    this.closed = true;
    this.device.close();
  }

  private connect(): Device {
    const { table, token, home, hubs } = this.seating;
    this.hub = hubs[this.tries++ % hubs.length] ?? '';
    const extraHeaders = { 'x-forwarded-for': `10.0.${home >> 8}.${home & 255}` };
    const device = new Device(this.hub, token, { reconnection: false, timeout: ANSWER_MS, extraHeaders });
    const comeBack = (): void => {
      device.socket.off().disconnect();
      setTimeout(() => this.closed || (this.device = this.connect()), this.retryMs);
      this.retryMs = Math.min(RETURN_MS, 1.25 * this.retryMs);
    };
    device.socket
      .on('connect', () => (this.retryMs = RETRY_MS))
      .on('connect', () => void this.insist({ kind: 'watch', table }))
      .on('news', (news) => this.emit('news', (this.news = news)))
      .on('connect_error', comeBack)
      .on('disconnect', comeBack);
    return device;
  }
}

/** Fails if the work takes longer, so that a stuck hub cannot keep a run from ending. */
export async function within<Result>(seconds: number, what: string, work: Promise<Result>): Promise<Result> {
  const late = wait(1000 * seconds, undefined, { ref: false }).then(() => {
    throw new Error(`${what} took over ${seconds} s.`);
  });
  return Promise.race([work, late]);
}
