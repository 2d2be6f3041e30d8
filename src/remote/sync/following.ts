import type { Card } from '../../storage/lock/identity';
import { findLock, type Lock } from '../../storage/lock/locks';
import { rescueIn } from '../../storage/lock/rescue';
import { takeCode } from '../../storage/lock/secrets';
import { lockState, onLockChange } from '../../storage/lock/state';
import { openCaseload, type Caseload } from '../../storage/place';
import { Ledger } from '../../storage/sync/Ledger';
import { watch } from '../../storage/watch';
import { askHost } from '../../ui/hubInfo';
import { codeMember, found, lockPartsOf, type Turned } from './arriving';
import { tagOf } from './entries';
import { announceMember } from './member';
import { changeRing, newcomer, type Membership, type SyncLedger } from './membership';
import { codesIn, withMember, without } from './ring';
import { setSyncStatus } from './status';
import { Syncer } from './Syncer';

const RETRY_MS = 10_000;

/** Looks after the open caseload: starts its sync where that needs no asking, runs it, and keeps the lock's code in step. */
export class Follower {
  readonly ledger: SyncLedger;
  syncer: Syncer | undefined;
  private secret: string | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  /** The id of a recovery code that the hub knows from another membership. */
  private takenCode: string | undefined;
  /** Erasing the records takes the membership with them, and must not start a new one. */
  private isUntried = true;
  private stopped = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly unwatch: () => void;

  constructor(
    readonly caseload: Caseload,
    readonly deviceName: () => string,
  ) {
    this.ledger = new Ledger<Membership>(caseload);
    const look = (): void => void this.look();
    this.unwatch = watch(async () => [await this.ledger.membership(), await this.ledger.left()], look, look);
  }

  /** Changes to the membership take turns, so that sync does not start by itself while someone is starting it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  look(): Promise<void> {
    clearTimeout(this.retry);
    return this.inTurn(() => this.follow()).catch(() => this.lookLater());
  }

  async lock(): Promise<{ lock: Lock; rescue: Card | undefined }> {
    const lock = await findLock(this.caseload.id);
    if (!lock) throw new Error('The lock has gone.');
    return { lock, rescue: rescueIn(lock, this.caseload) };
  }

  async found(invitation?: string): Promise<Turned | undefined> {
    const { lock, rescue } = await this.lock();
    if (!rescue) return 'needsCode';
    const parts = { key: this.caseload.key, recovery: lock.recovery, rescue };
    const founded = await found(parts, newcomer(this.deviceName()), { invitation });
    this.takenCode = undefined;
    if (typeof founded !== 'string') return void (await this.ledger.begin(founded));
    if (founded === 'needsCode') this.takenCode = rescue.id;
    return founded;
  }

  /** The running sync is stopped first, or it would take the hub's answer for a removal by another device. */
  async end(): Promise<void> {
    await this.inTurn(() => {
      this.run(undefined);
      return this.ledger.end('stopped');
    });
    await this.look();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.retry);
    this.unwatch();
    this.run(undefined);
  }

  private lookLater(): void {
    if (!this.stopped) this.retry = setTimeout(() => void this.look(), RETRY_MS);
  }

  private async follow(): Promise<void> {
    if (this.stopped) return;
    const [membership, left] = [await this.ledger.membership(), await this.ledger.left()];
    this.isUntried &&= !membership && !left;
    this.run(this.stopped ? undefined : membership);
    if (membership) return this.keepCodeInStep(membership);
    const [hub, { rescue }] = [await askHost(), await this.lock()];
    const needsCode = (): boolean => !rescue || rescue.id === this.takenCode;
    // Where the hub has this caseload already, a new code must not start a second one unasked.
    const byItself =
      this.isUntried && rescue && !this.takenCode && typeof hub === 'object' && hub.ownMachine && !this.stopped;
    const turned = byItself ? await this.found() : undefined;
    if (this.stopped || (byItself && !turned)) return;
    setSyncStatus(hub === 'none' ? { at: 'none' } : { at: left === 'removed' ? left : 'off', needsCode: needsCode() });
    if (this.isUntried && (hub === 'unreachable' || turned === 'offline')) this.lookLater();
  }

  private run(membership: Membership | undefined): void {
    if (membership?.secret === this.secret) return;
    this.syncer?.stop();
    announceMember(undefined);
    [this.secret, this.syncer] = [membership?.secret, undefined];
    if (!membership) return;
    const syncer: Syncer = new Syncer(this.ledger, membership, {
      onStatus: setSyncStatus,
      onMail: () =>
        announceMember({
          hub: syncer.hub,
          asMember: syncer.exchange.asMember,
          tagOf: (id) => tagOf(membership.ring, id),
          whenSent: () => syncer.sync(),
        }),
    });
    this.syncer = syncer;
  }

  /** A code that was made here replaces the ring's. One that was made on another device replaces the lock's. */
  private async keepCodeInStep({ ring }: Membership): Promise<void> {
    const { lock, rescue } = await this.lock();
    if (rescue && ring.members[rescue.id]) return;
    if (rescue && !ring.removed[rescue.id]) {
      const earlier = codesIn(ring).map(({ id }) => id);
      return void (await changeRing(this.ledger, (now) =>
        withMember(without(now, earlier), codeMember(rescue, lock.recovery)),
      ));
    }
    const parts = lockPartsOf(ring);
    if (parts) await takeCode(this.caseload, parts.recovery, parts.rescue);
  }
}

let follower: Follower | undefined;
let nameDevice: (() => string) | undefined;

function followLock(): void {
  const state = lockState();
  const caseload = state && 'at' in state && state.at === 'open' ? openCaseload() : undefined;
  if (caseload === follower?.caseload) return void follower?.look();
  follower?.stop();
  follower = caseload && new Follower(caseload, () => nameDevice?.() ?? '');
  setSyncStatus({ at: caseload ? 'starting' : 'none' });
}

/** From now on, a caseload syncs whenever its key is in memory, on any screen. It can be called again and again. */
export function followCaseload(deviceName: () => string): void {
  const isFirst = !nameDevice;
  nameDevice = deviceName;
  if (!isFirst) return;
  onLockChange(followLock);
  followLock();
}

/** It throws unless a caseload is open. */
export function openFollower(): Follower {
  if (!follower) throw new Error('No caseload is open.');
  return follower;
}
