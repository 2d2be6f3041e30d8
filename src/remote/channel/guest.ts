import type { Line } from '../connection';
import { onChange, openEnd } from './end';
import { ChannelError } from './error';
import { guestKeys, newIdentity } from './secrets';

export interface GuestState {
  readonly line: Line;
  /** A guest who was in is `turnedAway` once another takes its place. */
  readonly standing: 'knocking' | 'in' | 'turnedAway' | 'closed' | 'badLink';
  readonly check: string;
  readonly hostHere: boolean;
}

export interface GuestOptions {
  /** Only the host can read it. */
  hello?: unknown;
  /** From `newIdentity`. A guest that joins again with it is still in, and is given the `earlier` messages again. */
  identity?: string | undefined;
  /** The page's address, where there is no page. */
  page?: string;
  onMessage?(message: unknown, from: { earlier: boolean }): void;
  onSignal?(signal: unknown): void;
  onState?(state: GuestState): void;
}

export interface JoinedChannel {
  /** It settles once the hub has the message on disk, or fails with a `ChannelError`. */
  post(message: unknown): Promise<void>;
  signal(signal: unknown): void;
  leave(): void;
}

function badLink({ onState }: GuestOptions): JoinedChannel {
  const timer = setTimeout(() => onState?.({ line: 'lost', standing: 'badLink', check: '', hostHere: false }));
  return {
    post: () => Promise.reject(new ChannelError('closed')),
    signal: () => undefined,
    leave: () => clearTimeout(timer),
  };
}

export function joinChannel(linkSecret: string, options: GuestOptions): JoinedChannel {
  const keys = guestKeys(linkSecret, options.identity ?? newIdentity());
  if (!keys) return badLink(options);
  const { pair } = keys;
  const tellState = onChange(options.onState);
  let line: Line = 'connecting';
  let standing: GuestState['standing'] = 'knocking';
  let gone = false;

  function tell(): void {
    if (!gone)
      tellState({ line, standing, check: pair.check, hostHere: standing !== 'closed' && signals.isHere(pair) });
  }

  function leave(): void {
    if (!gone) hangUp();
    gone = true;
  }

  function finish(): void {
    standing = 'closed';
    tell();
    leave();
  }

  const { log, signals, hangUp } = openEnd(keys, options.page, {
    line(now) {
      line = now;
      tell();
    },
    note(_pair, note, { own, earlier }) {
      if (own) return;
      if (note.kind === 'admit') standing = 'in';
      if (note.kind === 'turnAway' || note.kind === 'replaced') standing = 'turnedAway';
      if (note.kind === 'message') options.onMessage?.(note.message, { earlier });
      if (note.kind === 'end') log.post(pair, note).then(finish, finish);
      tell();
    },
    read: () => signals.isHere(pair) || signals.ping(pair),
    missing: () => Promise.resolve(false),
    closed: finish,
    awaited: () => pair,
    signal: (_pair, signal) => standing === 'in' && options.onSignal?.(signal),
    presence: tell,
  });
  // A knock that cannot be posted will never be answered.
  log.post(pair, { kind: 'knock', hello: options.hello }).catch(() => standing === 'knocking' && finish());

  return {
    post: (message) => log.post(pair, { kind: 'message', message }),
    signal: (signal) => standing === 'in' && signals.send(pair, signal),
    leave,
  };
}
