import type { Refusal } from '../../remote/protocol';
import type { Tidings } from '../Followers';
import type { Following } from '../Following';
import { hashOf } from '../hashOf';
import type { Asked, Served, Services, Visitor } from '../serving';
import { eraseCaseload, replaceRing, startCaseload } from './caseloads';
import { pull, push } from './entries';
import { askerOf, caseloadOf } from './members';

/** One socket's requests about caseloads. */
export class CaseloadRequests {
  constructor(
    private readonly visitor: Visitor,
    private readonly services: Services,
    private readonly following: Following,
  ) {}

  async start(request: Asked<'start'>): Served<'start'> {
    const starting = { ring: request.ring, invitation: request.invitation, ownMachine: this.visitor.ownMachine };
    const started = await startCaseload(this.services.database, askerOf(request), starting);
    return typeof started === 'string' ? started : {};
  }

  async locate({ token }: Asked<'locate'>): Served<'locate'> {
    const { rates, database } = this.services;
    const find = (): Promise<string | undefined> => caseloadOf(database, hashOf(token));
    const caseload = await rates.ration('wrongTokensPerAddress', this.visitor.address, find, (found) => !found);
    if (caseload === 'overRate') return 'tooManyCodes';
    return caseload ? { caseload } : 'noCaseload';
  }

  async pull(request: Asked<'pull'>): Served<'pull'> {
    const asker = askerOf(request);
    const found = await this.following.after(asker, () => pull(this.services.database, asker, request));
    return typeof found === 'string' ? found : found.pulled;
  }

  async push(request: Asked<'push'>): Served<'push'> {
    const pushed = await push(this.services.database, askerOf(request), request);
    if (typeof pushed === 'string') return pushed;
    this.announce(pushed.tidings);
    return { mark: pushed.mark };
  }

  async ring(request: Asked<'ring'>): Served<'ring'> {
    return this.announce(await replaceRing(this.services.database, askerOf(request), request));
  }

  async erase(request: Asked<'erase'>): Served<'erase'> {
    return this.announce(await eraseCaseload(this.services.database, askerOf(request)));
  }

  private announce(tidings: Tidings | Refusal): object | Refusal {
    if (typeof tidings === 'string') return tidings;
    this.services.followers.announce({ tidings, from: this.visitor.socket });
    return {};
  }
}
