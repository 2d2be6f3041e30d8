import * as v from 'valibot';
import { newToken } from '../../storage/id';
import type { Connection } from '../connection';
import { disclose, enclose, otherSide } from './envelope';
import type { Keys, Pair } from './secrets';

const PING_MS = 3000;
/** Someone who leaves this many pings in a row unanswered is away. */
const MISSED_PINGS = 3;
const MOST_RUNS = 3;

/**
 * A run is one visit to the channel. A signal counts only if it names the reader's run and its `count` has risen,
 * so an old one cannot be played again.
 */
const SignalSchema = v.object({
  kind: v.picklist(['ping', 'pong', 'bye', 'signal']),
  from: v.string(),
  to: v.array(v.string()),
  count: v.number(),
  signal: v.optional(v.unknown()),
});
type Signal = v.InferOutput<typeof SignalSchema>;

export interface SignalListeners {
  /** Who is pinged even while away. */
  awaited(): Pair | undefined;
  signal(pair: Pair, signal: unknown): void;
  /** Someone has come or gone. */
  presence(): void;
}

export interface Signals {
  isHere(pair: Pair): boolean;
  ping(pair: Pair): void;
  send(pair: Pair, signal: unknown): void;
  hear(body: string): void;
  /** The line has dropped, so nobody is known to be here. */
  forget(): void;
  stop(): void;
}

/** Fleeting signals, and who is there to hear them. A ping is answered at once, since a hidden tab's timers are slow. */
export function followSignals(hub: Pick<Connection, 'ask'>, keys: Keys, listeners: SignalListeners): Signals {
  const run = newToken();
  /** The last count of each of the other side's runs. */
  const runs = new Map<Pair, Map<string, number>>();
  /** Those who are here, and how many pings each has missed. */
  const here = new Map<Pair, number>();
  let count = 0;

  function say(pair: Pair, kind: Signal['kind'], more: Partial<Signal> = {}): void {
    const to = [...(runs.get(pair)?.keys() ?? [])].slice(-MOST_RUNS);
    const body = enclose(pair, `${keys.side}/signal`, { kind, from: run, to, count: ++count, ...more });
    if (body) void hub.ask({ kind: 'signal', channel: keys.channel, body });
  }

  function hear(body: string): void {
    const opened = disclose(keys, `${otherSide(keys)}/signal`, body);
    const { success, output: heard } = v.safeParse(SignalSchema, opened?.content);
    if (!opened || !success) return;
    const { pair } = opened;
    if (!heard.to.includes(run)) return say(pair, 'ping', { to: [heard.from] });
    const counts = runs.get(pair) ?? new Map<string, number>();
    if (heard.count <= (counts.get(heard.from) ?? 0)) return;
    counts.delete(heard.from);
    runs.set(pair, counts.set(heard.from, heard.count));

    const wasHere = here.has(pair);
    if (heard.kind === 'bye') here.delete(pair);
    else here.set(pair, 0);
    if (heard.kind === 'ping') say(pair, 'pong');
    if (wasHere !== here.has(pair)) listeners.presence();
    if (heard.kind === 'signal') listeners.signal(pair, heard.signal);
  }

  const timer = setInterval(() => {
    const before = here.size;
    for (const [pair, missed] of here) {
      if (missed >= MISSED_PINGS) here.delete(pair);
      else here.set(pair, missed + 1);
    }
    for (const pair of new Set([...here.keys(), listeners.awaited()])) if (pair) say(pair, 'ping');
    if (here.size < before) listeners.presence();
  }, PING_MS);

  return {
    hear,
    isHere: (pair) => here.has(pair),
    ping: (pair) => say(pair, 'ping'),
    send: (pair, signal) => say(pair, 'signal', { signal }),
    forget: () => here.clear(),
    stop() {
      clearInterval(timer);
      for (const pair of here.keys()) say(pair, 'bye');
      here.clear();
    },
  };
}
