import type { Refusal } from '../../remote/protocol';
import type { Following } from '../Following';
import { hashOf } from '../hashOf';
import type { Asked, Served, Services } from '../serving';
import { caseloadsWith, collect, deliver, openMailboxes, receiptsOf } from './mailboxes';
import { askerOf } from './members';

/** One socket's requests about mailboxes, as a family or as a member of their caseload. */
export class MailRequests {
  constructor(
    private readonly services: Services,
    private readonly following: Following,
  ) {}

  openMailboxes(request: Asked<'openMailboxes'>): Served<'openMailboxes'> {
    return openMailboxes(this.services.database, askerOf(request), request.mailboxes);
  }

  async mail({ token, id, slot, body }: Asked<'mail'>): Served<'mail'> {
    const { database, followers } = this.services;
    const mailbox = hashOf(token);
    let outcome: object | Refusal = 'noMailbox';
    for (const log of await caseloadsWith(database, mailbox)) {
      const delivered = await deliver(database, { log, mailbox }, { id, slot, body });
      if (typeof delivered !== 'string') for (const tidings of delivered) followers.announce({ tidings });
      // A caseload that nobody collects for any more may be full, and must not keep the letter from the others.
      if (typeof outcome === 'string') outcome = typeof delivered === 'string' ? delivered : {};
    }
    return outcome;
  }

  receipts({ token }: Asked<'receipts'>): Served<'receipts'> {
    return receiptsOf(this.services.database, hashOf(token));
  }

  async collect(request: Asked<'collect'>): Served<'collect'> {
    const asker = askerOf(request);
    const found = await this.following.after(asker, () => collect(this.services.database, asker, request));
    return typeof found === 'string' ? found : found.collected;
  }
}
