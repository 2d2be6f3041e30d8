import { logOf } from '../database/logs';
import { weightOf } from '../database/pages';
import { Following } from '../Following';
import { hashOf } from '../hashOf';
import type { Asked, Served, Services, Visitor } from '../serving';
import { closeChannel, findChannel, openChannel, post, readChannel } from './channels';

/** A channel's id lets anyone read and post, so only its hash is kept. */
const logFor = (channel: string): string => logOf('channel', hashOf(channel));

/** One socket's requests about channels. */
export class ChannelRequests {
  private readonly following: Following;

  constructor(
    private readonly visitor: Visitor,
    private readonly services: Services,
  ) {
    this.following = new Following(services.followers, visitor, 'posted');
  }

  async openChannel({ channel, host, minutes }: Asked<'openChannel'>): Served<'openChannel'> {
    const { rates, database } = this.services;
    const opening = { log: logFor(channel), host: hashOf(host), minutes };
    const open = (): ReturnType<typeof openChannel> => openChannel(database, opening);
    // A host who comes back to an open channel is let in, however many others its address has opened since.
    const opened =
      (await findChannel(database, opening.log)) === 'noChannel'
        ? await rates.ration(
            'channelsPerAddress',
            this.visitor.address,
            open,
            (it) => typeof it !== 'string' && it.isNew,
          )
        : await open();
    if (opened === 'overRate') return 'tooManyChannels';
    return typeof opened === 'string' ? opened : {};
  }

  async read({ channel, after }: Asked<'read'>): Served<'read'> {
    const log = logFor(channel);
    const found = await this.following.after({ log }, () => readChannel(this.services.database, log, after));
    return typeof found === 'string' ? found : found.page;
  }

  async post({ channel, id, body }: Asked<'post'>): Served<'post'> {
    const { rates, database, followers } = this.services;
    const posted = await rates.ration(
      'postedBytesPerAddress',
      this.visitor.address,
      () => post(database, logFor(channel), { id, body }),
      (it) => typeof it !== 'string' && it.tidings !== undefined,
      weightOf({ body }),
    );
    if (typeof posted === 'string') return posted === 'overRate' ? 'full' : posted;
    if (posted.tidings) followers.announce({ tidings: posted.tidings, from: this.visitor.socket });
    return { number: posted.number };
  }

  async signal({ channel, body }: Asked<'signal'>): Served<'signal'> {
    const { database, followers } = this.services;
    const log = logFor(channel);
    // A socket stops following a channel when it closes, so the database need not be asked.
    const found = this.following.log === log || (await findChannel(database, log));
    if (typeof found === 'string') return found;
    followers.announce({ signal: body, log, from: this.visitor.socket });
    return {};
  }

  async closeChannel({ channel, host }: Asked<'closeChannel'>): Served<'closeChannel'> {
    const tidings = await closeChannel(this.services.database, logFor(channel), hashOf(host));
    if (typeof tidings === 'string') return tidings;
    this.services.followers.announce({ tidings, from: this.visitor.socket });
    return {};
  }

  end(): void {
    this.following.end();
  }
}
