import * as v from 'valibot';
import { newToken } from '../../storage/id';
import type { Connection } from '../connection';
import type { Mark, Refusal } from '../protocol';
import { disclose, enclose, otherSide } from './envelope';
import { ChannelError } from './error';
import { FrameSchema, newChain, type Chain, type Note } from './frames';
import type { Keys, Pair } from './secrets';

const RETRY_MS = 1000;
/** The hub does not announce that a channel has expired, so it is read now and then. */
const LOOK_MS = 15_000;

export interface LogListeners {
  /** `own` notes are those that this side posted before a reload. `earlier` ones were there at the first reading. */
  note(pair: Pair, note: Note, about: { own: boolean; earlier: boolean }): void;
  /** The log has been read to its end. */
  read(): void;
  /** The hub does not have the channel. True if it has been opened since. */
  missing(): Promise<boolean>;
  closed(): void;
}

export interface Log {
  /** Settles once the hub has the note on disk. */
  post(pair: Pair, note: Note): Promise<void>;
  look(): void;
  stop(): void;
}

interface Outgoing {
  readonly pair: Pair;
  readonly note: Note;
  readonly id: string;
  resolve(): void;
  reject(error: ChannelError): void;
}

const errorOf = (refusal: Refusal): ChannelError =>
  new ChannelError(refusal === 'tooLarge' ? refusal : ['tooLong', 'full'].includes(refusal) ? 'full' : 'refused');

/** Reads a channel and posts to it, one request at a time, and posts again whatever the hub has lost. */
export function followLog(hub: Pick<Connection, 'ask'>, keys: Keys, listeners: LogListeners): Log {
  const { channel } = keys;
  const chains = new Map<string, Chain>();
  const outbox: Outgoing[] = [];
  /** This side's entries by id, and those of them that the hub has shown. */
  const posted = new Map<string, string>();
  const shown = new Set<string>();
  let mark: Mark | null = null;
  let [earlier, stale, busy, stopped] = [true, true, false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function chainOf(pair: Pair, own: boolean): Chain {
    const name = `${pair.guest}/${own}`;
    const chain = chains.get(name) ?? newChain();
    chains.set(name, chain);
    return chain;
  }

  function take(body: string): void {
    const theirs = disclose(keys, `${otherSide(keys)}/entry`, body);
    const opened = theirs ?? disclose(keys, `${keys.side}/entry`, body);
    const { success, output: frame } = v.safeParse(FrameSchema, opened?.content);
    if (!opened || !success) return;
    const own = !theirs;
    if (own) posted.set(frame.id, body);
    if (own) shown.add(frame.id);
    for (const { note } of chainOf(opened.pair, own).add(frame)) {
      try {
        if (note && !stopped) listeners.note(opened.pair, note, { own, earlier });
      } catch (error) {
        // A listener's fault must not hold up the messages that follow.
        console.error(error);
      }
    }
  }

  async function read(): Promise<Refusal | undefined> {
    stale = false;
    for (let more = true; more;) {
      const page = await hub.ask({ kind: 'read', channel, after: mark });
      if (!page.ok) return page.refusal;
      if (page.lost) shown.clear();
      for (const { body } of page.entries) take(body);
      ({ mark, more } = page);
    }
    earlier = false;
    if (!stopped) listeners.read();
    for (const [id, body] of posted) {
      if (shown.has(id)) continue;
      const answer = await hub.ask({ kind: 'post', channel, id, body });
      if (!answer.ok) return answer.refusal;
    }
    return undefined;
  }

  /** A frame is sealed only when its turn comes, so that it never follows one that was refused. */
  async function send({ pair, note, id, resolve, reject }: Outgoing): Promise<Refusal | undefined> {
    const chain = chainOf(pair, true);
    const frame = { id, after: chain.last(), note };
    const body = enclose(pair, `${keys.side}/entry`, frame);
    const answer = body === undefined ? undefined : await hub.ask({ kind: 'post', channel, id, body });
    if (body && answer?.ok) {
      chain.add(frame);
      posted.set(id, body);
      resolve();
    } else {
      const refusal = answer && !answer.ok ? answer.refusal : 'tooLarge';
      if (refusal === 'noChannel' || refusal === 'closed') return refusal;
      reject(errorOf(refusal));
    }
    outbox.shift();
    return undefined;
  }

  /** False if the hub must be given a moment. */
  async function step(): Promise<boolean> {
    let refusal = stale ? await read() : undefined;
    const cutOff = refusal === 'noChannel' || refusal === 'closed' || earlier;
    if (!cutOff && outbox[0]) refusal = await send(outbox[0]);
    if (!refusal || stopped) return true;
    stale = true;
    if (refusal === 'closed') listeners.closed();
    if (refusal !== 'noChannel') return false;
    [mark, earlier] = [null, false];
    shown.clear();
    return listeners.missing();
  }

  async function work(): Promise<void> {
    if (busy) return;
    busy = true;
    let going = true;
    while (going && !stopped && (stale || outbox.length > 0)) going = await step();
    busy = false;
    if (!going || !timer) rest(going ? LOOK_MS : RETRY_MS);
  }

  function rest(ms: number): void {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(look, ms);
  }

  function look(): void {
    clearTimeout(timer);
    [stale, timer] = [true, undefined];
    void work();
  }

  return {
    look,
    post: (pair, note) =>
      new Promise((resolve, reject) => {
        if (stopped) return reject(new ChannelError('closed'));
        // The copy is what was posted, whatever the caller does with its message while it waits.
        outbox.push({ pair, note: JSON.parse(JSON.stringify(note)) as Note, id: newToken(), resolve, reject });
        void work();
      }),
    stop() {
      stopped = true;
      clearTimeout(timer);
      for (const { reject } of outbox.splice(0)) reject(new ChannelError('closed'));
    },
  };
}
