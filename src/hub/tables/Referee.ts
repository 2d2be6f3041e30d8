import { setTimeout as wait } from 'node:timers/promises';
import type { Refusal } from '../../remote/protocol';
import { advanceTable, isPlay, type Opening, type TableEntry } from '../../remote/table/advance';
import { CLOSED, openTable, type HubTable } from '../../remote/table/table';
import type { Entry, Logs } from '../database/logs';
import { LIMITS } from '../limits';
import { dueEntry, type Think } from './dueEntry';

const RETRY_MS = 1000;

/** An entry of a table's log cannot be read, or breaks the rules. */
export class DamagedLogError extends Error {
  override readonly name = 'DamagedLogError';
}

export interface RefereeTools {
  readonly logs: Logs;
  readonly think: Think;
  onTrouble(error: unknown): void;
}

/**
 * Keeps one table in step with its log, and makes the deals and the hens' moves.
 * Each process can have a referee for the same table. Whichever writes an entry first has made it.
 */
export class Referee {
  /** There is none until the log has been read, nor for a log that does not exist. */
  table: HubTable | undefined;
  /** The number of the last entry that `table` takes in. */
  length = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** Stands for the latest plan to make a due move. An earlier plan comes to nothing. */
  private plan: { readonly key: string } | undefined;
  private inHand = 0;
  private stopped = false;

  constructor(
    readonly id: string,
    private readonly tools: RefereeTools,
    private readonly onChange: (writtenHere: boolean) => void,
  ) {}

  get isBusy(): boolean {
    return this.plan !== undefined || this.inHand > 0;
  }

  catchUp(): Promise<void> {
    return this.inTurn(async () => void (await this.readOn()));
  }

  /** Gives the entry's number once it is on disk. */
  submit(id: string, entry: TableEntry): Promise<number | Refusal> {
    return this.inTurn(async () => {
      for (;;) {
        const outcome = await this.write(id, entry);
        if (typeof outcome === 'number') return outcome;
        if (await this.tools.logs.has(this.id, id)) return this.readOn().then(() => 'repeated' as const);
        // Another process may have written entries that change the answer.
        if (!(await this.readOn())) return outcome;
      }
    });
  }

  /** Finishes what is in hand, and starts nothing more. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.plan = undefined;
    await this.queue;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.inHand++;
    const done = this.queue.then(work).finally(() => this.inHand--);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Gives whether the log held anything new. */
  private async readOn(): Promise<boolean> {
    const entries = await this.tools.logs.after(this.id, this.length);
    for (const entry of entries) {
      if (!this.table?.closed) this.table = this.after(entry);
      this.length = entry.number;
    }
    if (entries.length > 0) this.changed(false);
    return entries.length > 0;
  }

  /** A damaged log is left as it is, and its table shows as closed. */
  private after({ number, body }: Entry): HubTable {
    if (body === '') return CLOSED;
    try {
      const next = this.table ? advanceTable(this.table, JSON.parse(body) as TableEntry) : opened(body);
      if (typeof next === 'object' && number === this.length + 1) return next;
    } catch {
      // The error could quote a name from the entry.
    }
    this.tools.onTrouble(new DamagedLogError());
    return CLOSED;
  }

  private async write(id: string, entry: TableEntry): Promise<number | Refusal> {
    if (!this.table) return 'noTable';
    const next = advanceTable(this.table, entry);
    if (typeof next === 'string') return next;
    const startsGame = 'command' in entry && entry.command.kind === 'rematch';
    if (!next.closed && this.length >= LIMITS.entries * (startsGame ? 1 : 2)) return 'tooLong';
    const number = this.length + 1;
    const { logs } = this.tools;
    const written = { number, id, body: JSON.stringify(entry) };
    if (!(await (next.closed ? logs.seal(this.id, written) : logs.append(this.id, written, isPlay(entry)))))
      return 'stale';
    this.table = next;
    this.length = number;
    this.changed(true);
    return number;
  }

  private changed(writtenHere: boolean): void {
    this.onChange(writtenHere);
    void this.makeDueMove();
  }

  private async makeDueMove(leastWaitMs = 0): Promise<void> {
    const due = !this.stopped && this.table && dueEntry(this.table);
    // A knock or a change of seats must neither put a hen's move off nor have her think again.
    if (due && due.key === this.plan?.key) return;
    const plan = (this.plan = due ? { key: due.key } : undefined);
    if (!due) return;
    try {
      const waited = wait(Math.max(due.waitMs, leastWaitMs), undefined, { ref: false });
      const [entry] = await Promise.all([due.make(this.tools.think), waited]);
      await this.inTurn(async () => {
        if (this.plan !== plan) return;
        this.plan = undefined;
        const outcome = await this.write(`hub-${this.length + 1}`, entry);
        if (typeof outcome === 'string') await this.readOn();
      });
    } catch (error) {
      this.tools.onTrouble(error);
      if (this.plan === plan) this.plan = undefined;
      void this.makeDueMove(RETRY_MS);
    }
  }
}

function opened(body: string): HubTable {
  const { plan, host, code } = JSON.parse(body) as Opening;
  return openTable(plan, host, code);
}
