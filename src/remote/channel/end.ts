import { newToken } from '../../storage/id';
import { connect, type Connection, type Line } from '../connection';
import { followLog, type Log, type LogListeners } from './log';
import type { Keys } from './secrets';
import { followSignals, type SignalListeners, type Signals } from './signals';

export interface EndListeners extends LogListeners, SignalListeners {
  line(line: Line): void;
}

/** One end of a channel: its line to the hub, its log and its signals. */
export interface End {
  readonly hub: Connection;
  readonly log: Log;
  readonly signals: Signals;
  hangUp(): void;
}

export function openEnd(keys: Keys, page: string | undefined, listeners: EndListeners): End {
  const hub = connect(
    {
      line(line) {
        if (line === 'open') log.look();
        else signals.forget();
        listeners.line(line);
      },
      posted: () => log.look(),
      signal: (body) => signals.hear(body),
    },
    // A token of its own leaves nothing in the browser's storage.
    { token: newToken(), ...(page && { page }) },
  );
  const log = followLog(hub, keys, listeners);
  const signals = followSignals(hub, keys, listeners);
  function hangUp(): void {
    signals.stop();
    log.stop();
    hub.close();
  }
  return { hub, log, signals, hangUp };
}

/** Passes a value on only when it differs from the last. */
export function onChange<Value>(listener: ((value: Value) => void) | undefined, first?: Value): (value: Value) => void {
  let last = JSON.stringify(first);
  return (value) => {
    const text = JSON.stringify(value);
    if (text === last) return;
    last = text;
    listener?.(value);
  };
}
