import { randomBytes, randomUUID } from 'node:crypto';
import { CODE_DIGITS, type Reacted, type Refusal, type TablePlan } from '../../remote/protocol';
import type { Opening } from '../../remote/table/advance';
import { CLOSED } from '../../remote/table/table';
import { DAY_MS, LIMITS } from '../limits';
import { Audience, type Watcher } from './Audience';
import { gathering } from './gathering';
import { Referee, type RefereeTools } from './Referee';

const UPKEEP_MS = 4000;
/** Under load, the other processes hear of moves this often. */
const GATHER_MS = 20;
/** A table that nobody has open stays in memory for this long, in case its devices are only reloading. */
const LINGER_MS = 60_000;
/** At most one code in fifty is in use, so a free one is soon found. */
const CODE_TRIES = 10;

/** What a process tells the others. It may be lost on the way, so only the log is relied on. */
export type Rumor =
  | { readonly reacted: Reacted }
  | {
      readonly process: string;
      readonly tables: readonly { id: string; length: number; devices?: readonly string[] }[];
      /** The sender has a newcomer, and wants to know who else is there. */
      readonly asking?: boolean;
    };

interface Held {
  readonly referee: Referee;
  readonly audience: Audience;
  usedAt: number;
}

const newCode = (): string => String(randomBytes(6).readUIntBE(0, 6) % 10 ** CODE_DIGITS).padStart(CODE_DIGITS, '0');

/** The tables that this process has in memory. */
export class Tables {
  private readonly process = randomUUID();
  private readonly held = new Map<string, Held>();
  private readonly upkeep: NodeJS.Timeout;
  private readonly spreadMove = gathering<{ id: string; length: number }>(GATHER_MS, (tables) =>
    this.spread({ process: this.process, tables }),
  );

  constructor(
    private readonly tools: RefereeTools,
    private readonly spread: (rumor: Rumor) => void,
  ) {
    this.upkeep = setInterval(() => void this.keepUp().catch(tools.onTrouble), UPKEEP_MS);
  }

  async sweep(): Promise<void> {
    await this.tools.logs.deleteIdle('table', Date.now() - LIMITS.idleDays * DAY_MS);
  }

  /** Gives whether the table is new. Opening one that the same host has opened already changes nothing. */
  async open(id: string, host: string, plan: TablePlan): Promise<boolean | Refusal> {
    const { logs } = this.tools;
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const table = (await this.refereeOf(id))?.table;
      if (table) return table.host === host ? false : 'notAllowed';
      if ((await logs.count('table')) >= LIMITS.tables) return 'tooManyTables';
      const code = newCode();
      const body = JSON.stringify({ plan, host, code } satisfies Opening);
      if (!(await logs.create({ id, kind: 'table', code }, { id: 'open', body }))) continue;
      // A table whose seats are all filled is dealt at once.
      await this.refereeOf(id);
      return true;
    }
    return 'notAllowed';
  }

  /** The table's referee, read from the log if this process has none. With `fresh`, the log is read in any case. */
  async refereeOf(id: string, fresh = false): Promise<Referee | undefined> {
    const held = this.held.get(id) ?? this.hold(id);
    held.usedAt = performance.now();
    if (fresh || !held.referee.table) await held.referee.catchUp();
    return held.referee.table && held.referee;
  }

  /** Sends the watcher news now and after each change, until the function that this gives is called. */
  async watch(id: string, watcher: Watcher): Promise<(() => void) | undefined> {
    const held = (await this.refereeOf(id, true)) && this.held.get(id);
    if (!held) return undefined;
    const announce = (asking: boolean): void => {
      this.tell(held);
      this.report([held], asking);
    };
    held.audience.add(watcher);
    announce(true);
    return () => {
      held.audience.remove(watcher);
      held.usedAt = performance.now();
      announce(false);
    };
  }

  /** Whether neither the host nor the seat's own device has the table open. */
  isUnattended(id: string, seat: number): boolean {
    const { referee, audience } = this.held.get(id) ?? {};
    const keepers = [referee?.table?.host, referee?.table?.seats[seat]?.device];
    return !keepers.some((device) => device && audience?.present.has(device));
  }

  react(reacted: Reacted): void {
    this.hear({ reacted });
    this.spread({ reacted });
  }

  hear(rumor: Rumor): void {
    if ('reacted' in rumor) {
      const held = this.held.get(rumor.reacted.table);
      if (held?.referee.table) held.audience.passOn(rumor.reacted, held.referee.table);
      return;
    }
    for (const { id, length, devices } of rumor.tables) {
      const held = this.held.get(id);
      if (!held) continue;
      if (devices && held.audience.hear(rumor.process, devices)) this.tell(held);
      if (length > held.referee.length) held.referee.catchUp().catch(this.tools.onTrouble);
      if (rumor.asking) this.report([held]);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.upkeep);
    await Promise.all([...this.held.values()].map(({ referee }) => referee.stop()));
  }

  private hold(id: string): Held {
    const referee = new Referee(id, this.tools, (writtenHere) => {
      this.tell(held);
      if (writtenHere) this.spreadMove({ id, length: referee.length });
    });
    const held = { referee, audience: new Audience(), usedAt: 0 };
    this.held.set(id, held);
    return held;
  }

  private tell({ referee: { id, length, table }, audience }: Held): void {
    if (table) audience.tell(id, length, table);
  }

  private report(tables: readonly Held[], asking = false): void {
    if (tables.length === 0) return;
    this.spread({
      process: this.process,
      tables: tables.map(({ referee: { id, length }, audience }) => ({ id, length, devices: audience.devicesHere })),
      asking,
    });
  }

  /** Lets go of tables that are not in use, and makes up for rumors that were lost. */
  private async keepUp(): Promise<void> {
    for (const [id, held] of this.held) {
      const { referee, audience, usedAt } = held;
      const unused = performance.now() - usedAt > (referee.table ? LINGER_MS : UPKEEP_MS);
      if (unused && !referee.isBusy && audience.devicesHere.length === 0) this.held.delete(id);
      else if (audience.forgetSilentProcesses()) this.tell(held);
    }
    const live = [...this.held.values()].filter(({ referee }) => referee.table);
    this.report(live.filter(({ audience }) => audience.devicesHere.length > 0));
    const lengths = await this.tools.logs.lengths(live.map(({ referee }) => referee.id));
    for (const held of live) {
      const length = lengths.get(held.referee.id);
      if (length === undefined) this.dropDeleted(held);
      else if (length > held.referee.length) held.referee.catchUp().catch(this.tools.onTrouble);
    }
  }

  private dropDeleted(held: Held): void {
    const { referee } = held;
    this.held.delete(referee.id);
    void referee.stop();
    referee.table = CLOSED;
    this.tell(held);
  }
}
