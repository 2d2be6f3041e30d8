import type { Socket } from 'socket.io';
import { LIMITS } from './limits';

type Line = Socket['conn'];

/** What the hub holds in memory for one connection. A device that keeps asking, or stops reading, is cut off. */
class Backlog {
  private unanswered = 0;
  private unsent = 0;
  private readonly bytes = { arriving: 0, unanswered: 0, unsent: 0, sending: 0 };
  private closed = false;

  /** `countForAddress` gives the bytes that all the connections of the address now hold. */
  constructor(
    private readonly line: Line,
    private readonly countForAddress: (change: number) => number,
  ) {
    const { bytes } = this;
    // A message is held from its first byte, so one that is never finished counts too.
    line.request.socket.prependListener('data', ({ length }: Buffer) => this.count('arriving', length));
    // No request has binary parts. They would be held, uncounted, until the last of them came.
    line.on('packet', ({ data }: { data?: unknown }) =>
      Buffer.isBuffer(data) ? this.cutOff() : this.count('arriving', -bytes.arriving),
    );
    line.on('packetCreate', ({ data }: { data?: string }) => {
      if (++this.unsent > LIMITS.backlog) this.cutOff();
      else this.count('unsent', data?.length ?? 0);
    });
    // Packets are handed to the network in batches, and the next batch only once the last has gone.
    line.on('flush', () => {
      const batch = bytes.unsent;
      this.unsent = 0;
      this.count('unsent', -batch);
      this.count('sending', batch - bytes.sending);
    });
    line.transport.on('drain', () => this.count('sending', -bytes.sending));
    line.once('close', () => {
      this.closed = true;
      for (const part of ['arriving', 'unsent', 'sending'] as const) this.count(part, -bytes[part]);
    });
  }

  get hasRoomForSignal(): boolean {
    return this.bytes.unsent + this.bytes.sending <= LIMITS.signalBacklogBytes && this.unsent < LIMITS.backlog / 2;
  }

  /** Counts a request until it has been answered. */
  during(bytes: number, answer: () => Promise<void>): void {
    const done = (): void => {
      this.unanswered--;
      this.count('unanswered', -bytes);
    };
    this.count('unanswered', bytes);
    if (++this.unanswered > LIMITS.backlog) this.cutOff();
    if (this.closed) done();
    else void answer().finally(done);
  }

  private count(part: keyof Backlog['bytes'], change: number): void {
    if (this.closed && change > 0 && part !== 'unanswered') return;
    this.bytes[part] += change;
    const ofAddress = this.countForAddress(change);
    const own = Object.values(this.bytes).reduce((sum, bytes) => sum + bytes);
    // Only a connection with a real share of its address's backlog pays for it.
    const crowds = ofAddress > LIMITS.backlogBytesPerAddress && own > LIMITS.requestBytes;
    if (change > 0 && (own > LIMITS.backlogBytes || crowds)) this.cutOff();
  }

  private cutOff(): void {
    this.closed = true;
    this.line.request.socket.destroy();
  }
}

/** The backlog of each connection, and of each address. */
export class Backlogs {
  private readonly ofLine = new WeakMap<Line, Backlog>();
  private readonly bytesFrom = new Map<string, number>();

  /** Gives the connection's backlog, which is counted from the first time that it is asked for. */
  of(line: Line, address: string): Backlog {
    const backlog = this.ofLine.get(line) ?? new Backlog(line, (change) => this.count(address, change));
    this.ofLine.set(line, backlog);
    return backlog;
  }

  private count(address: string, change: number): number {
    const bytes = (this.bytesFrom.get(address) ?? 0) + change;
    if (bytes > 0) this.bytesFrom.set(address, bytes);
    else this.bytesFrom.delete(address);
    return bytes;
  }
}
