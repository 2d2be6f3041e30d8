import { isSame } from '../../storage/cells';
import { heldNotes } from '../../storage/held';
import { newToken } from '../../storage/id';
import { onSave } from '../../storage/saving';
import { RECORDS_VERSION } from '../../storage/sync/Ledger';
import { watch } from '../../storage/watch';
import { connect, isDown, type Connection, type Line } from '../connection';
import { Exchange, Halt } from './Exchange';
import type { Membership, SyncLedger } from './membership';
import { devicesIn, type Ring } from './ring';
import type { Syncing, SyncTrouble } from './status';

/** Taps come faster than they are worth sending. */
const REST_MS = 200;
/** The hub tells of changes, so this only makes up for a notice that was lost, and tries again after trouble. */
const POLL_MS = 20_000;

const TROUBLES: Partial<Record<Halt['why'], SyncTrouble>> = {
  needsInvitation: 'needsInvitation',
  badInvitation: 'needsInvitation',
  stranger: 'stranger',
  taken: 'stranger',
  full: 'full',
  tooLarge: 'tooLarge',
  update: 'update',
  malformed: 'update',
};

/** Another device was mending the same thing. */
function ignoreRace(error: unknown): true {
  if (error instanceof Halt && (error.why === 'stale' || error.why === 'stranger')) return true;
  throw error;
}

export interface SyncerOptions {
  onStatus(status: Syncing): void;
  /** The device has caught up after connecting or starting over, or letters have come. */
  onMail?(): void;
  page?: string;
}

/** Keeps one caseload and its hub alike, for as long as it runs. */
export class Syncer {
  readonly hub: Connection;
  readonly exchange: Exchange;
  private readonly stops: (() => void)[];
  private turn: Promise<unknown>;
  private nextRound: Promise<boolean> | undefined;
  private stopped = false;
  private line: Line = 'connecting';
  private behind = true;
  private receiving = true;
  private mailDue = false;
  /** Changes on their way to the outbox. They wait too, or the mark would say "synced" beside one that is not. */
  private saving = 0;
  private halted: SyncTrouble | undefined;
  private sharedRing: Ring | undefined;
  private seen: { ring: Ring; waiting: number; fault?: SyncTrouble };

  constructor(
    private readonly ledger: SyncLedger,
    membership: Membership,
    private readonly options: SyncerOptions,
  ) {
    const look = (): void => void this.sync();
    const lookForMail = (): void => ((this.mailDue = true), look());
    const line = (now: Line): void => {
      this.line = now;
      if (now === 'open') lookForMail();
      this.report();
    };
    this.seen = { ring: membership.ring, waiting: 0 };
    this.hub = connect({ line, changed: look, mail: lookForMail }, { token: newToken(), page: options.page });
    this.exchange = new Exchange(ledger, membership, this.hub);
    this.turn = this.tryUnreadAgain().catch(() => undefined);
    const poll = setInterval(lookForMail, POLL_MS);
    const onChange = ({ isDue, ...seen }: Awaited<ReturnType<Syncer['read']>>): void => {
      this.seen = { ...this.seen, ...seen };
      this.behind ||= isDue;
      if (!this.halted && (isDue || seen.waiting > 0 || this.devicesWait)) void this.round();
      this.report();
    };
    const awaitOutbox = (saved: Promise<boolean>): void => {
      this.saving++;
      this.report();
      const counted = saved.then(async () => void (this.stopped || onChange(await this.read())));
      void counted.catch(() => undefined).then(() => (this.saving--, this.report()));
    };
    this.stops = [
      () => clearInterval(poll),
      onSave(awaitOutbox),
      watch(() => this.read(), onChange),
      () => this.hub.close(),
    ];
  }

  get isLineDown(): boolean {
    return isDown(this.line);
  }

  /** Settles after a whole round that began after this call, and gives whether the hub then had everything. */
  sync(): Promise<boolean> {
    this.behind = true;
    return this.round();
  }

  stop(): void {
    this.stopped = true;
    for (const stop of this.stops) stop();
  }

  private get devicesWait(): boolean {
    return this.sharedRing !== undefined && !isSame(this.sharedRing, this.seen.ring);
  }

  private async read(): Promise<Partial<Syncer['seen']> & { waiting: number; isDue: boolean }> {
    const { ledger } = this;
    const [membership, progress] = [await ledger.membership(), await ledger.progress()];
    const fault = progress?.newer.length ? 'update' : progress?.damaged.length ? 'damaged' : undefined;
    const ring = membership && { ring: membership.ring };
    return { ...ring, fault, waiting: await ledger.waiting(), isDue: !progress || (await ledger.isRecheckDue()) };
  }

  /** This page may be a later version than the one that passed over some entries. */
  private async tryUnreadAgain(): Promise<void> {
    const { version, newer = [], damaged = [] } = (await this.ledger.progress()) ?? {};
    if (version !== RECORDS_VERSION || newer.length + damaged.length > 0) await this.ledger.recheck();
  }

  private round(): Promise<boolean> {
    if (this.nextRound) return this.nextRound;
    const round = this.turn
      .then(() => {
        // Whoever asks before a round begins shares it.
        this.nextRound = undefined;
        return this.exchangeAll();
      })
      .then(
        () => this.finish(undefined),
        (error: unknown) => this.fail(error),
      );
    this.turn = round.then(() => new Promise((resolve) => setTimeout(resolve, REST_MS)));
    return (this.nextRound = round);
  }

  private async exchangeAll(): Promise<void> {
    while (!this.stopped) {
      try {
        if (this.behind) await this.catchUp();
        this.sharedRing = await this.exchange.shareRing();
        while (!this.stopped && (await this.exchange.push()));
        return;
      } catch (error) {
        if (!(error instanceof Halt && (await this.mend(error)))) throw error;
        this.behind = true;
      }
    }
  }

  /** Gives whether it is worth trying again: another device got in first, or the hub has back what it had lost. */
  private async mend({ why }: Halt): Promise<boolean> {
    if (why === 'stale') return true;
    this.mailDue = true;
    if (why === 'noCaseload') return this.exchange.start().then(() => true, ignoreRace);
    return why === 'stranger' && this.exchange.reenter().catch(ignoreRace);
  }

  private async catchUp(): Promise<void> {
    this.behind = false;
    while (!this.stopped && !(await this.exchange.pull())) {
      this.receiving = this.mailDue = true;
      this.report();
    }
    this.receiving = false;
    this.report();
  }

  private async fail(error: unknown): Promise<boolean> {
    const why = error instanceof Halt ? error.why : undefined;
    this.behind = true;
    if (this.stopped || why === 'left') return false;
    if (why !== 'removed') return this.finish(why ? (TROUBLES[why] ?? 'offline') : 'storage');
    await this.exchange
      .membership()
      .then(() => this.ledger.end('removed'))
      .catch(() => undefined);
    return false;
  }

  private finish(halted: SyncTrouble | undefined): boolean {
    this.halted = halted;
    this.report();
    if (halted || this.stopped) return false;
    if (this.mailDue) this.options.onMail?.();
    this.mailDue = false;
    return this.exchange.tooLarge.size === 0;
  }

  private report(): void {
    if (this.stopped) return;
    const { line, halted, seen, exchange } = this;
    const ofLine = line === 'update' ? 'update' : this.isLineDown ? 'offline' : undefined;
    const trouble = ofLine ?? halted ?? (exchange.tooLarge.size > 0 && seen.waiting > 0 ? 'tooLarge' : seen.fault);
    const devices = devicesIn(seen.ring)
      .sort((a, b) => a.addedAt - b.addedAt)
      .map(({ id, hash, name, addedAt }) => {
        return { id, name, addedAt, isThis: id === exchange.identity.id, syncedAt: exchange.syncedAt[hash] };
      });
    const receiving = this.receiving && !ofLine && !halted;
    this.options.onStatus({
      at: 'on',
      waiting: Math.max(seen.waiting, Number(this.saving > 0 || heldNotes(this.ledger.caseload).size > 0)),
      receiving,
      devicesWaiting: this.devicesWait,
      trouble,
      devices,
    });
  }
}
