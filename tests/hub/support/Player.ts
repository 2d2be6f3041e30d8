import { setTimeout as sleep } from 'node:timers/promises';
import { Device, isOver, newToken, nextCommand } from '../../../scripts/hub/Device';
import type { Command, TableNews } from '../../../src/remote/protocol';

export const canLay = (news: TableNews) => nextCommand(news)?.event?.place !== undefined;

/** A device that keeps to one table as a page does, and records all that it is sent. */
export class Player extends Device {
  readonly frames: string[] = [];
  /** The id of each entry that the hub has acknowledged, by its number. */
  readonly acknowledged = new Map<number, string>();

  constructor(
    url: string,
    readonly table: string,
    token?: string,
  ) {
    super(url, token, { reconnectionDelay: 100, reconnectionDelayMax: 300 });
    const { io } = this.socket;
    io.on('open', () => io.engine.on('message', (frame) => this.frames.push(String(frame))));
    this.socket.on('connect', () => void this.insist({ kind: 'watch', table }));
  }

  /** Asks until the answer is one that will stand. */
  async insist(request) {
    for (;;) {
      const answer = await this.ask(request).catch(() => ({ ok: false, refusal: 'unavailable' }));
      if (!['unavailable', 'tooFast'].includes(answer.refusal) || !this.socket.active) return answer;
      await sleep(100);
    }
  }

  async command(command: Command, id = newToken()) {
    const answer = await this.insist({ kind: 'send', table: this.table, id, command });
    if (answer.ok) this.acknowledged.set(answer.number, id);
    return answer;
  }

  /** Takes this device's turns, and gives the first news that passes. */
  async playUntil(passes: (news: TableNews) => unknown = isOver): Promise<TableNews> {
    for (let seen = 0; ;) {
      const news = await this.until(({ number }) => number > seen);
      if (passes(news)) return news;
      if (isOver(news)) throw new Error('The game ended first');
      seen = news.number;
      const command = nextCommand(news);
      const { refusal = 'stale' } = command ? await this.command(command) : {};
      if (!['stale', 'repeated'].includes(refusal)) throw new Error(`${JSON.stringify(command)} was ${refusal}`);
    }
  }
}
