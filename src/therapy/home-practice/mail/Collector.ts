import { MOST_MAILBOXES, MOST_PUSHED, type Letter } from '../../../remote/protocol';
import type { AsMember } from '../../../remote/sync/member';
import { hashOf } from '../../../storage/lock/deriving';
import { assignments, clients } from '../../../storage/shelves';
import { fileOne, type Outcome } from '../filing';
import { readLetter } from '../links/reading';
import { mailTokenOf } from '../links/sealing';

/** A hub that was put back may lack any mailbox, so this often all are opened again. */
const REOPEN_MS = 600_000;

interface Wanted {
  token: string;
  clientId: string;
}

/** One for each key, oldest first. A removed assignment keeps its mailbox, since its results are still filed. */
async function wantedMailboxes(): Promise<Wanted[]> {
  const real = new Set((await clients.all()).filter(({ sample }) => !sample).map(({ id }) => id));
  return (await assignments.all())
    .filter(({ clientId }) => real.has(clientId))
    .sort((a, b) => Date.parse(a.assignedAt) - Date.parse(b.assignedAt))
    .flatMap(({ clientId, keys = {} }) => Object.values(keys).map((key) => ({ clientId, token: mailTokenOf(key) })));
}

/** An assignment may yet come from another device, and storage may have room again. */
const mayPass = (outcome: Outcome): boolean =>
  'refused' in outcome && (outcome.refused === 'unknown' || outcome.refused === 'storage');

/** Keeps a synced caseload's mailboxes open, and files what comes to them. */
export class Collector {
  /** The assignments may have changed since they were last read. */
  isStale = true;
  private opened = new Set<string>();
  private openedAt = -Infinity;
  /** The letters up to this number that still wait cannot be filed by this page. */
  private after = 0;

  constructor(
    readonly member: AsMember,
    private readonly onOutcome: (outcome: Outcome) => void,
  ) {}

  async round(): Promise<void> {
    if (await this.mayBeLost()) {
      this.opened.clear();
      [this.openedAt, this.after, this.isStale] = [performance.now(), 0, true];
    }
    if (this.isStale) await this.openMailboxes();
    await this.collect();
  }

  private async mayBeLost(): Promise<boolean> {
    if (performance.now() - this.openedAt > REOPEN_MS) return true;
    const token = [...this.opened].at(-1);
    return token !== undefined && !(await this.member.hub.ask({ kind: 'receipts', token })).ok;
  }

  private async unopened(): Promise<Wanted[]> {
    const wanted = await wantedMailboxes();
    // A deleted client's mailboxes have gone, and must be opened again if a backup brings the client back.
    this.opened = new Set(wanted.map(({ token }) => token).filter((token) => this.opened.has(token)));
    return wanted.filter(({ token }) => !this.opened.has(token));
  }

  private async openMailboxes(): Promise<void> {
    const { hub, asMember, tagOf, whenSent } = this.member;
    this.isStale = false;
    if ((await this.unopened()).length === 0) return;
    // Syncing first brings any deletion, so that a deleted client's mailbox is not opened again.
    await whenSent();
    const unopened = await this.unopened();
    for (let from = 0; from < unopened.length; from += MOST_MAILBOXES) {
      const batch = unopened.slice(from, from + MOST_MAILBOXES);
      const mailboxes = batch.map(({ token, clientId }) => ({ mailbox: hashOf(token), owner: tagOf(clientId) }));
      const { ok } = await hub.ask({ kind: 'openMailboxes', ...asMember, mailboxes });
      if (ok) for (const { token } of batch) this.opened.add(token);
      else this.isStale = true;
    }
  }

  private async collect(): Promise<void> {
    const { hub, asMember, whenSent } = this.member;
    const filed: Pick<Letter, 'mailbox' | 'id'>[] = [];
    let [after, stuck, isWhole] = [this.after, this.after, true];
    for (let more = true; more;) {
      const page = await hub.ask({ kind: 'collect', ...asMember, filed: [], after });
      if (!page.ok) return;
      for (const { number, mailbox, id, body } of page.letters) {
        const outcome = await fileOne(readLetter(body));
        if ('items' in outcome) filed.push({ mailbox, id });
        else if (mayPass(outcome)) isWhole = false;
        else stuck = number;
        if (!mayPass(outcome)) this.onOutcome(outcome);
        after = number;
      }
      more = page.more;
    }
    // Until the hub has the sessions, the letters are the only copy that the other devices can reach.
    if (filed.length > 0 && !(await whenSent())) return;
    while (filed.length > 0) {
      const told = await hub.ask({ kind: 'collect', ...asMember, filed: filed.splice(0, MOST_PUSHED), after });
      if (!told.ok) return;
    }
    if (isWhole) this.after = stuck;
  }
}
