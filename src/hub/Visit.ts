import type { Answer, Refusal, Request } from '../remote/protocol';
import { CaseloadRequests } from './caseloads/CaseloadRequests';
import { MailRequests } from './caseloads/MailRequests';
import { ChannelRequests } from './channels/ChannelRequests';
import { Following } from './Following';
import { bytesOf, isSignal, readRequest } from './reading';
import type { Served, Services, Visitor } from './serving';
import { TableRequests } from './tables/TableRequests';

/** Answers one socket's requests, in the order that they came. Signals have a queue of their own. */
export class Visit {
  private readonly queues = { requests: Promise.resolve<unknown>(null), signals: Promise.resolve<unknown>(null) };
  private readonly caseloadFollowed: Following;
  private readonly tables: TableRequests;
  private readonly caseloads: CaseloadRequests;
  private readonly mail: MailRequests;
  private readonly channels: ChannelRequests;

  constructor(
    private readonly visitor: Visitor,
    private readonly services: Services,
  ) {
    this.caseloadFollowed = new Following(services.followers, visitor, 'changed');
    this.tables = new TableRequests(visitor, services);
    this.caseloads = new CaseloadRequests(visitor, services, this.caseloadFollowed);
    this.mail = new MailRequests(services, this.caseloadFollowed);
    this.channels = new ChannelRequests(visitor, services);
  }

  answer(sent: unknown): Promise<Answer> {
    // A request is counted as it arrives, and takes its place in the queue at once, so that `end` waits for it.
    const reading = readRequest(sent, this.visitor, this.services.rates);
    const serving = this.inTurn(isSignal(sent) ? 'signals' : 'requests', async () => {
      const request = await reading;
      if (typeof request === 'string') return request;
      if (request.kind === 'signal') return this.serve(request);
      // A short request can have a long answer, so the rate of bytes is looked at again, and counts the answer.
      if (!(await this.allowsBytes(0))) return 'tooFast';
      const result = await this.serve(request);
      await this.allowsBytes(bytesOf(result));
      return result;
    });
    return serving.then((served) =>
      typeof served === 'string' ? { ok: false, refusal: served } : { ok: true, ...served },
    );
  }

  /** Settles once the requests in hand have been answered. */
  async end(): Promise<void> {
    await Promise.all(Object.values(this.queues));
    for (const part of [this.tables, this.caseloadFollowed, this.channels]) part.end();
  }

  private async allowsBytes(bytes: number): Promise<boolean> {
    const { rates } = this.services;
    const { socket, address } = this.visitor;
    const allowed = [rates.allows('bytesPerSocket', socket, bytes), rates.allows('bytesPerAddress', address, bytes)];
    return (await Promise.all(allowed)).every(Boolean);
  }

  private inTurn<Result>(queue: keyof Visit['queues'], work: () => Promise<Result>): Promise<Result | Refusal> {
    const done = this.queues[queue].then(work).catch((error: unknown) => {
      this.services.onTrouble(error);
      return 'unavailable' as const;
    });
    // The queue must not keep the last answer in memory.
    this.queues[queue] = done.then(() => null);
    return done;
  }

  private serve(request: Request): Served<Request['kind']> {
    switch (request.kind) {
      case 'open':
        return this.tables.open(request);
      case 'find':
        return this.tables.find(request);
      case 'watch':
        return this.tables.watch(request);
      case 'glance':
        return this.tables.glance(request);
      case 'send':
        return this.tables.send(request);
      case 'react':
        return this.tables.react(request);
      case 'start':
        return this.caseloads.start(request);
      case 'locate':
        return this.caseloads.locate(request);
      case 'pull':
        return this.caseloads.pull(request);
      case 'push':
        return this.caseloads.push(request);
      case 'ring':
        return this.caseloads.ring(request);
      case 'erase':
        return this.caseloads.erase(request);
      case 'openMailboxes':
        return this.mail.openMailboxes(request);
      case 'mail':
        return this.mail.mail(request);
      case 'receipts':
        return this.mail.receipts(request);
      case 'collect':
        return this.mail.collect(request);
      case 'openChannel':
        return this.channels.openChannel(request);
      case 'read':
        return this.channels.read(request);
      case 'post':
        return this.channels.post(request);
      case 'signal':
        return this.channels.signal(request);
      case 'closeChannel':
        return this.channels.closeChannel(request);
    }
  }
}
