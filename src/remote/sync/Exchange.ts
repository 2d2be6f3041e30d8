import { isSame } from '../../storage/cells';
import type { Identity } from '../../storage/lock/identity';
import type { Outgoing, Progress } from '../../storage/sync/Ledger';
import type { Unsent } from '../../storage/sync/outbox';
import type { Connection } from '../connection';
import { LONGEST_BODY, PAGE_LENGTH, type CaseloadEntry, type Pulled, type Refusal, type SealedRing } from '../protocol';
import { openEntry, sealEntry, slotOf } from './entries';
import { changeRing, identityIn, isMember, type Membership, type SyncLedger } from './membership';
import { isTrusted, mergeRings, withCurrentKey, type Ring } from './ring';
import { openRing, sealRing, tokenOfKey } from './sealedRing';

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
  /** A ring that did not open, or is not trusted, has only its id here. */
  private onHub: { id: string; ring?: Ring } | undefined;

  constructor(
    private readonly ledger: SyncLedger,
    private readonly joined: Membership,
    private readonly hub: Pick<Connection, 'ask'>,
  ) {
    this.identity = identityIn(joined);
    this.asMember = { caseload: joined.caseload, token: this.identity.token };
  }

  /** Puts the caseload on a hub that does not have it. */
  async start(invitation?: string): Promise<void> {
    const { caseload, ring } = await this.changeRing(withCurrentKey);
    const sealed = sealRing(caseload, ring, this.identity);
    accepted(await this.hub.ask({ kind: 'start', ...this.asMember, ring: sealed, invitation }));
  }

  /** Gets back on the list of a hub that was put back to before this device joined, and gives whether that worked. */
  async reenter(): Promise<boolean> {
    const { caseload, ring } = await this.changeRing(withCurrentKey);
    for (const { key } of Object.values(ring.keys)) {
      const byKey = { caseload, token: tokenOfKey(key) };
      const page = await this.hub.ask({ kind: 'pull', ...byKey, after: null, ring: null });
      if (!page.ok || !page.ring) continue;
      const sealed = sealRing(caseload, ring, this.identity);
      accepted(await this.hub.ask({ kind: 'ring', ...byKey, replaces: page.ring.id, ring: sealed }));
      return true;
    }
    return false;
  }

  /** Takes in the next page of the log, and gives whether there is more. */
  async pull(): Promise<boolean> {
    const progress = await this.ledger.progress();
    if (!progress) throw new Halt('left');
    const asked = { ...this.asMember, after: progress.mark, ring: this.onHub?.id ?? null };
    const page = accepted(await this.hub.ask({ kind: 'pull', ...asked }));
    this.syncedAt = Object.fromEntries(Object.entries(page.idleMs).map(([hash, ms]) => [hash, Date.now() - ms]));
    const keysDiffered = page.ring !== undefined && (await this.takeRing(page.ring, progress));
    if (!page.lost && !keysDiffered) {
      await this.takePage(page, progress);
      if (page.more) return true;
      // Another tab may have started over meanwhile.
      if (!(await this.ledger.isRecheckDue())) return !isSame((await this.ledger.progress())?.mark, page.mark);
    }
    await this.ledger.recheck();
    return true;
  }

  /** Gives the hub this device's ring, if its own lacks anything. After a removal, that has a new key. */
  async shareRing(): Promise<void> {
    await this.writeRing((await this.changeRing(withCurrentKey)).ring);
  }

  async writeRing(ring: Ring): Promise<void> {
    if (!this.onHub) throw new Halt('stale');
    if (isSame(ring, this.onHub.ring)) return;
    const sealed = sealRing(this.joined.caseload, ring, this.identity);
    accepted(await this.hub.ask({ kind: 'ring', ...this.asMember, replaces: this.onHub.id, ring: sealed }));
    this.onHub = { id: sealed.id, ring };
  }

  /** Sends the next page of the outbox, and gives whether there was any. */
  async push(): Promise<boolean> {
    const { progress, outgoing } = await this.ledger.outgoing([...this.tooLarge.values()]);
    if (!progress) throw new Halt('left');
    if (outgoing.length === 0) return false;
    // A removal that was made a moment ago must reach the hub before anything else does.
    await this.shareRing();
    const { id: ringId = '', ring = this.joined.ring } = this.onHub ?? {};
    const { rows, entries } = this.pageOf(outgoing, ring, progress);
    const asked = { ...this.asMember, after: progress.mark, ring: ringId, entries };
    const { mark } = entries.length > 0 ? accepted(await this.hub.ask({ kind: 'push', ...asked })) : progress;
    const damaged = progress.damaged.filter((slot) => !entries.some((entry) => entry.slot === slot));
    await this.ledger.sent(progress, rows, { ...progress, mark, damaged });
    return true;
  }

  async erase(): Promise<void> {
    accepted(await this.hub.ask({ kind: 'erase', ...this.asMember }));
  }

  async changeRing(change: (ring: Ring) => Ring): Promise<Membership> {
    const now = await this.ledger.membership();
    if (!isMember(now) || now.secret !== this.joined.secret) throw new Halt('left');
    return isSame(now.ring, change(now.ring)) ? now : ((await changeRing(this.ledger, change)) ?? now);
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

  /** Gives whether either side may have passed over the other's entries, for want of a key. */
  private async takeRing(sealed: SealedRing, { damaged, mark }: Progress): Promise<boolean> {
    const opened = openRing(this.joined.caseload, sealed, this.identity);
    if (opened === 'newer') throw new Halt('update');
    const { ring: own } = await this.changeRing((ring) => ring);
    const theirs = opened !== 'damaged' && isTrusted(own, opened.ring, opened.writer) ? opened.ring : undefined;
    if (theirs) await this.changeRing((ring) => mergeRings(ring, theirs));
    this.onHub = { id: sealed.id, ring: theirs };
    const lacks = (one: Ring | undefined, other: Ring | undefined): boolean =>
      Object.keys(other?.keys ?? {}).some((id) => !one?.keys[id]);
    return mark !== null && (lacks(theirs, own) || (damaged.length > 0 && lacks(own, theirs)));
  }

  private async takePage({ entries, mark }: Pulled, progress: Progress): Promise<void> {
    if (isSame(mark, progress.mark)) return;
    const membership = await this.changeRing((ring) => ring);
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
