import { within } from '../../storage/within';
import type { Line } from '../connection';
import { onChange, openEnd } from './end';
import { ChannelError } from './error';
import type { Note } from './frames';
import { hostKeys, hostTokenOf, type Hosting, type Pair } from './secrets';

const MOST_KNOCKS = 8;
/** How long `close` waits for the guest to read the last messages, and then for the hub. */
const PATIENCE_MS = 8000;

export interface Knock {
  readonly id: string;
  readonly check: string;
  /** From a stranger, so check it before use. */
  readonly hello: unknown;
}

export interface HostState {
  /** `crowded` also stands for a hub that takes no more channels for now. */
  readonly line: Line;
  /** The hub has the channel and it has been read, so earlier guests and messages are known. */
  readonly ready: boolean;
  readonly guestHere: boolean;
  readonly closed: boolean;
}

export interface HostOptions {
  minutes: number;
  /** The page's address, where there is no page. */
  page?: string;
  /** The guests who wait for an answer and are still there. */
  onKnocks?(knocks: Knock[]): void;
  /** Also after a reload, for the guest who was in. */
  onAdmitted?(id: string): void;
  /** A host that reloads is given every message again, marked `earlier`, since it may have missed any of them. */
  onMessage?(message: unknown, from: { guest: string; earlier: boolean }): void;
  onSignal?(signal: unknown): void;
  onState?(state: HostState): void;
}

export interface HostedChannel {
  /** The guest who was in is sent away, but the messages that it still has to post arrive. */
  admit(id: string): void;
  turnAway(id: string): void;
  /** To the guest who is in. It settles once the hub has the message on disk, or fails with a `ChannelError`. */
  post(message: unknown): Promise<void>;
  signal(signal: unknown): void;
  /** Only hangs up. It does not cut short a `close`. */
  leave(): void;
  /** Gives the guest a few seconds to read what was posted and to post what it has, and then erases the channel. */
  close(): Promise<void>;
}

interface Guest {
  readonly pair: Pair;
  hello?: unknown;
  standing: 'unknown' | 'knocking' | 'admit' | 'replaced' | 'turnAway';
  /** Messages wait here until their guest is let in. */
  readonly held: { message: unknown; earlier: boolean }[];
}

export function hostChannel(hosting: Hosting, options: HostOptions): HostedChannel {
  const keys = hostKeys(hosting);
  const asHost = { channel: keys.channel, host: hostTokenOf(hosting) };
  const endsAt = Date.now() + options.minutes * 60_000;
  const guests = new Map<string, Guest>();
  const [tellState, tellKnocks] = [onChange(options.onState), onChange<Knock[]>(options.onKnocks, [])];
  /** Posts that were made before the host knew who is in. */
  const early: (() => void)[] = [];
  let current: Guest | undefined;
  let line: Line = 'connecting';
  let [turn, ready, closed, gone] = [0, false, false, false];
  let closing: Promise<void> | undefined;
  let heardEnd: (() => void) | undefined;

  function tell(): void {
    if (gone) return;
    const knocking = [...guests.values()].filter(
      ({ pair, standing }) => standing === 'knocking' && signals.isHere(pair),
    );
    const knocks = knocking.map(({ pair, hello }) => ({ id: pair.guest, check: pair.check, hello }));
    tellKnocks(closed ? [] : knocks.slice(0, MOST_KNOCKS));
    tellState({ line, ready, guestHere: !closed && !!current && signals.isHere(current.pair), closed });
  }

  function deliver(guest: Guest): void {
    if (guest.standing !== 'admit' && guest.standing !== 'replaced') return;
    for (const { message, earlier } of guest.held.splice(0)) {
      options.onMessage?.(message, { guest: guest.pair.guest, earlier });
    }
  }

  function decide(guest: Guest, note: Note): void {
    if (note.kind !== 'admit' && note.kind !== 'replaced' && note.kind !== 'turnAway') return;
    guest.standing = note.kind;
    if (note.kind !== 'admit' && current === guest) current = undefined;
    if (note.kind === 'admit' && note.turn > turn) {
      [current, turn] = [guest, note.turn];
      options.onAdmitted?.(guest.pair.guest);
    }
    deliver(guest);
  }

  function answer(guest: Guest, note: Note): void {
    // If this cannot be posted, the channel is full or closed, and the next message says so.
    log.post(guest.pair, note).catch(() => undefined);
    decide(guest, note);
  }

  function hear(guest: Guest, note: Note, earlier: boolean): void {
    if (note.kind === 'knock' && guest.standing === 'unknown') {
      Object.assign(guest, { hello: note.hello, standing: 'knocking' });
      signals.ping(guest.pair);
    }
    if (note.kind === 'message' && guest.standing !== 'turnAway') guest.held.push({ message: note.message, earlier });
    if (note.kind === 'end' && guest === current) heardEnd?.();
    deliver(guest);
  }

  function stop(): void {
    if (gone) return;
    gone = true;
    hangUp();
    heardEnd?.();
    for (const go of early.splice(0)) go();
  }

  function finish(): void {
    closed = true;
    tell();
    stop();
  }

  const { hub, log, signals, hangUp } = openEnd(keys, options.page, {
    line(now) {
      line = now;
      tell();
    },
    note(pair, note, { own, earlier }) {
      const guest = guests.get(pair.guest) ?? { pair, standing: 'unknown', held: [] };
      guests.set(pair.guest, guest);
      if (own) decide(guest, note);
      else hear(guest, note, earlier);
    },
    read() {
      ready = true;
      for (const go of early.splice(0)) go();
      if (current && !signals.isHere(current.pair)) signals.ping(current.pair);
      tell();
    },
    async missing() {
      const minutes = Math.min(options.minutes, Math.ceil((endsAt - Date.now()) / 60_000));
      const opened = minutes > 0 ? await hub.ask({ kind: 'openChannel', ...asHost, minutes }) : undefined;
      if (opened?.ok) line = 'open';
      else if (!opened || opened.refusal === 'closed') finish();
      else line = 'crowded';
      tell();
      return !!opened?.ok;
    },
    closed: finish,
    awaited: () => current?.pair,
    signal: (pair, signal) => pair === current?.pair && options.onSignal?.(signal),
    presence: tell,
  });

  function post(note: Note): Promise<void> {
    if (gone) return Promise.reject(new ChannelError('closed'));
    if (!ready) return new Promise((resolve) => early.push(() => resolve(post(note))));
    return current ? log.post(current.pair, note) : Promise.reject(new ChannelError('nobody'));
  }

  async function close(): Promise<void> {
    const heard = new Promise<void>((resolve) => {
      heardEnd = resolve;
      post({ kind: 'end' }).catch(() => resolve());
    });
    await within(PATIENCE_MS, heard);
    if (!gone) await within(PATIENCE_MS, hub.ask({ kind: 'closeChannel', ...asHost }));
    finish();
  }

  return {
    admit(id) {
      const guest = guests.get(id);
      if (!guest || guest === current || gone) return;
      if (current) answer(current, { kind: 'replaced' });
      answer(guest, { kind: 'admit', turn: turn + 1 });
      tell();
    },
    turnAway(id) {
      const guest = guests.get(id);
      if (guest && guest.standing !== 'turnAway') answer(guest, { kind: 'turnAway' });
      tell();
    },
    post: (message) => post({ kind: 'message', message }),
    signal: (signal) => current && signals.send(current.pair, signal),
    leave: () => (closing ? undefined : stop()),
    close: () => (closing ??= close()),
  };
}
