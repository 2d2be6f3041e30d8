import { isSame } from '../../storage/cells';
import type { Identity } from '../../storage/lock/identity';
import type { Outgoing, Progress } from '../../storage/sync/Ledger';
import type { Unsent } from '../../storage/sync/outbox';
import type { Connection } from '../connection';
import { LONGEST_BODY, PAGE_LENGTH, type CaseloadEntry, type Pulled, type Refusal, type SealedRing } from '../protocol';
import { openEntry, sealEntry, slotOf } from './entries';
import { changeRing, identityIn, type Membership, type SyncLedger } from './membership';
import { currentKeyId, mergeRings, takeRing, withCurrentKey, type Ring } from './ring';
import { holderOf, openRing, sealRing } from './sealedRing';

/** Why an exchange stopped. `left` means that another tab has ended this membership. */
export class Halt extends Error {
  constructor(readonly why: Refusal | 'update' | 'left') {
    super(why);
  }
}

function accepted<Answer extends { ok: boolean }>(answer: Answer): Extract<Answer, { ok: true }> {
  if ('refusal' in answer) throw new Halt(answer.refusal as Refusal);
  return answer as Extract<Answer, { ok: true }>;
}

/** One member's dealings with the hub. Each step can be broken off anywhere, and done again. */
export class Exchange {
  readonly identity: Identity;
  readonly asMember: { caseload: string; token: string };
  /** By the hash of a member's token, when it last synced, on this device's clock. */
  syncedAt: Record<string, number> = {};
  /** The outbox's rows that no entry can hold, by their ids. Each is tried again after its next change. */
  readonly tooLarge = new Map<string, Unsent>();
  /** A ring that did not open has only its id here. */
  private onHub: { id: string; ring?: Ring } | undefined;

  constructor(
    private readonly ledger: SyncLedger,
    private readonly joined: Membership,
    private readonly hub: Pick<Connection, 'ask'>,
  ) {
    this.identity = identityIn(joined);
    this.asMember = { caseload: joined.caseload, token: this.identity.token };
  }

  /** It throws once the device is no longer this member. */
  async membership(): Promise<Membership> {
    const now = await this.ledger.membership();
    if (now?.secret !== this.joined.secret) throw new Halt('left');
    return now;
  }

  /** Puts the caseload on a hub that does not have it. */
  async start(invitation?: string): Promise<void> {
    const ring = sealRing(this.joined.caseload, await this.keyedRing(), this.identity);
    accepted(await this.hub.ask({ kind: 'start', ...this.asMember, ring, invitation }));
  }

  /** Gets back on the list of a hub that was put back to before this device joined, and gives whether that worked. */
  async reenter(): Promise<boolean> {
    const { caseload, ring } = await this.membership();
    for (const holder of Object.values(ring.keys).map(({ key }) => holderOf(key))) {
      const page = await this.hub.ask({ kind: 'pull', caseload, token: holder.token, after: null, ring: null });
      if (!page.ok || !page.ring) continue;
      await this.receiveRing(page.ring, holder);
      await this.writeRing(await this.keyedRing(), holder);
      return true;
    }
    return false;
  }

  /** Takes in the next page of the log, and gives whether that was the last. */
  async pull(): Promise<boolean> {
    const [, progress] = [await this.membership(), await this.ledger.progress()];
    if (!progress) return this.startOver();
    const asked = { ...this.asMember, after: progress.mark, ring: this.onHub?.id ?? null };
    const page = accepted(await this.hub.ask({ kind: 'pull', ...asked }));
    this.syncedAt = Object.fromEntries(Object.entries(page.idleMs).map(([hash, ms]) => [hash, Date.now() - ms]));
    if (page.ring) await this.receiveRing(page.ring);
    if (page.lost) return this.startOver();
    await this.takePage(page, progress);
    if (page.more) return false;
    if (await this.ledger.isRecheckDue()) return this.startOver();
    // Another tab may have started over meanwhile.
    return isSame((await this.ledger.progress())?.mark, page.mark);
  }

  /** Gives the hub this device's ring, if its own lacks anything, and gives that ring. */
  async shareRing(): Promise<Ring> {
    const ring = await this.keyedRing();
    await this.writeRing(ring);
    const sharedKey = currentKeyId(ring) ?? '';
    if (sharedKey !== (await this.membership()).sharedKey)
      await this.ledger.changeMembership((now) => ({ ...now, sharedKey }));
    return ring;
  }

  /** Adds to the ring on the hub first, so that nothing changes here if the hub cannot be reached. */
  async addToRing(change: (ring: Ring) => Ring): Promise<void> {
    const ring = change(await this.keyedRing());
    await this.writeRing(ring);
    await changeRing(this.ledger, (now) => mergeRings(now, ring));
  }

  async writeRing(ring: Ring, { token } = this.identity): Promise<void> {
    if (!this.onHub) throw new Halt('stale');
    if (isSame(ring, this.onHub.ring)) return;
    const { caseload } = this.joined;
    const sealed = sealRing(caseload, ring, this.identity);
    accepted(await this.hub.ask({ kind: 'ring', caseload, token, replaces: this.onHub.id, ring: sealed }));
    this.onHub = { id: sealed.id, ring };
  }

  /** Sends the next page of the outbox, and gives whether there was any. */
  async push(): Promise<boolean> {
    const { progress, outgoing } = await this.ledger.outgoing([...this.tooLarge.values()]);
    if (!progress) throw new Halt('stale');
    if (outgoing.length === 0) return false;
    // A removal that was made a moment ago must reach the hub before anything else does.
    const ring = await this.shareRing();
    const { rows, entries } = this.pageOf(outgoing, ring, progress);
    const asked = { ...this.asMember, after: progress.mark, ring: this.onHub?.id ?? '', entries };
    const { mark } = entries.length > 0 ? accepted(await this.hub.ask({ kind: 'push', ...asked })) : progress;
    const damaged = progress.damaged.filter((slot) => !entries.some((entry) => entry.slot === slot));
    await this.ledger.sent(progress, rows, { ...progress, mark, damaged });
    return true;
  }

  async erase(): Promise<void> {
    accepted(await this.hub.ask({ kind: 'erase', ...this.asMember }));
  }

  /** After a removal, this makes the new key. */
  private async keyedRing(): Promise<Ring> {
    const { ring } = await this.membership();
    if (currentKeyId(ring)) return ring;
    await changeRing(this.ledger, withCurrentKey);
    return this.keyedRing();
  }

  private async startOver(): Promise<false> {
    await this.ledger.recheck();
    return false;
  }

  private pageOf(all: Outgoing[], ring: Ring, { newer }: Progress): { rows: Unsent[]; entries: CaseloadEntry[] } {
    const page = { rows: [] as Unsent[], entries: [] as CaseloadEntry[] };
    let length = 0;
    for (const { row, record } of all) {
      // The lowest version replaces nothing, so an entry that this page could not take in whole stays on the hub.
      const version = record && newer.includes(slotOf(ring, record)) ? 0 : undefined;
      const entry = record && sealEntry({ caseload: this.joined.caseload, ring }, record, version);
      length += entry?.body.length ?? 0;
      if (length > PAGE_LENGTH && page.entries.length > 0) break;
      if (length > LONGEST_BODY) {
        this.tooLarge.set(row.id, row);
        break;
      }
      this.tooLarge.delete(row.id);
      page.rows.push(row);
      if (entry) page.entries.push(entry);
    }
    return page;
  }

  private async receiveRing(sealed: SealedRing, reader = this.identity): Promise<void> {
    const opened = openRing(this.joined.caseload, sealed, reader);
    if (opened === 'newer') throw new Halt('update');
    const [before, progress] = [await this.membership(), await this.ledger.progress()];
    const theirs = opened === 'damaged' ? undefined : opened;
    if (theirs) await changeRing(this.ledger, (own) => takeRing(own, before.sharedKey, theirs.ring, theirs.writer));
    // For want of a key, the others may have passed over this device's entries, or this device over theirs.
    const gainedKey = Object.keys((await this.membership()).ring.keys).some((id) => !before.ring.keys[id]);
    const lostKey = !theirs?.ring.keys[before.sharedKey];
    if (progress?.mark && (lostKey || (gainedKey && progress.damaged.length > 0))) await this.ledger.recheck();
    this.onHub = { id: sealed.id, ring: theirs?.ring };
  }

  private async takePage({ entries, mark }: Pulled, progress: Progress): Promise<void> {
    if (isSame(mark, progress.mark)) return;
    const membership = await this.membership();
    const faults = { newer: new Set(progress.newer), damaged: new Set(progress.damaged) };
    const records = entries.flatMap((entry) => {
      const { record, fault } = openEntry(membership, entry);
      if (fault) faults[fault].add(entry.slot);
      else faults.damaged.delete(entry.slot);
      return record ?? [];
    });
    await this.ledger.take(progress, records, { mark, newer: [...faults.newer], damaged: [...faults.damaged] });
  }
}
