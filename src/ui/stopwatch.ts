export interface Stopwatch {
  /** Milliseconds spent running. */
  read(): number;
  setRunning(running: boolean): void;
}

export function createStopwatch(now: () => number = () => performance.now()): Stopwatch {
  let banked = 0;
  let since: number | undefined;
  const read = (): number => banked + (since === undefined ? 0 : now() - since);
  return {
    read,
    setRunning(running) {
      banked = read();
      since = running ? now() : undefined;
    },
  };
}
