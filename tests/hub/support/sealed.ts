// Makes the requests of caseloads, mailboxes and channels. The hub cannot tell plain text from an encrypted body.
import { expect } from 'vitest';
import { newToken } from '../../../scripts/hub/Device';
import type { Mark } from '../../../src/remote/protocol';
import { hashOf } from '../../../src/storage/lock/deriving';

export const OK = { ok: true };
export const refused = (refusal: string) => ({ ok: false, refusal });

export const ringOf = (members: string[], removed: string[] = []) => ({
  id: newToken(),
  members: members.map(hashOf),
  removed: removed.map(hashOf),
  body: 'keys',
});

export const entryOf = (body: string, more = {}) => ({
  id: newToken(),
  slot: newToken(),
  owner: newToken(),
  version: 1,
  body,
  ...more,
});

/** A device of a caseload, which keeps its place in the log. `line` is a socket, or a visit that stands for one. */
export class Member {
  mark: Mark | null = null;
  ring: string | null = null;

  constructor(
    public line,
    readonly caseload = newToken(),
    readonly token = newToken(),
  ) {}

  ask(kind: string, more = {}) {
    return this.line.ask({ kind, caseload: this.caseload, token: this.token, ...more });
  }

  async start(others: string[] = [], invitation?: string) {
    const ring = ringOf([this.token, ...others]);
    const answer = await this.ask('start', { ring, invitation });
    if (answer.ok) this.ring ??= ring.id;
    return answer;
  }

  async pull() {
    const page = await this.ask('pull', { after: this.mark, ring: this.ring });
    if (page.ok) [this.mark, this.ring] = [page.mark, page.ring?.id ?? this.ring];
    return page;
  }

  async push(...entries) {
    const answer = await this.ask('push', { after: this.mark, ring: this.ring, entries });
    if (answer.ok) this.mark = answer.mark;
    return answer;
  }

  async setRing(members: string[], removed?: string[]) {
    const ring = ringOf(members, removed);
    const answer = await this.ask('ring', { replaces: this.ring, ring });
    if (answer.ok) this.ring = ring.id;
    return answer;
  }

  /** All that a new device would take in. */
  async everything() {
    const entries = [];
    for (let after = null, more = true; more;) {
      const page = await this.ask('pull', { after, ring: null });
      entries.push(...page.entries);
      [after, more] = [page.mark, page.more];
    }
    return entries;
  }

  async bodies() {
    return (await this.everything()).map(({ body }) => body);
  }

  /** Opens a mailbox, and gives the family's side of it. */
  async family(line, { owner = newToken(), token = newToken() } = {}) {
    const mailbox = hashOf(token);
    expect(await this.ask('openMailboxes', { mailboxes: [{ mailbox, owner }] })).toEqual(OK);
    return {
      mailbox,
      owner,
      token,
      mail: (body: string, more = {}) =>
        line.ask({ kind: 'mail', token, id: newToken(), slot: newToken(), body, ...more }),
      receipts: () => line.ask({ kind: 'receipts', token }),
    };
  }

  collect(filed = [], after = 0) {
    return this.ask('collect', { filed: filed.map(({ mailbox, id }) => ({ mailbox, id })), after });
  }
}

/** A new caseload, with a member on each line. Each has pulled. */
export async function caseloadOn(...lines) {
  const caseload = newToken();
  const members = lines.map((line) => new Member(line, caseload));
  expect(await members[0].start(members.slice(1).map(({ token }) => token))).toEqual(OK);
  for (const member of members) await member.pull();
  return members;
}

/** The requests of one channel, each for the line that it is given. */
export function newChannel(channel = newToken(), host = newToken()) {
  return {
    channel,
    host,
    open: (line, minutes = 10, more = {}) => line.ask({ kind: 'openChannel', channel, host, minutes, ...more }),
    read: (line, after = null) => line.ask({ kind: 'read', channel, after }),
    post: (line, body: string, id = newToken()) => line.ask({ kind: 'post', channel, id, body }),
    signal: (line, body: string) => line.ask({ kind: 'signal', channel, body }),
    close: (line, more = {}) => line.ask({ kind: 'closeChannel', channel, host, ...more }),
  };
}
