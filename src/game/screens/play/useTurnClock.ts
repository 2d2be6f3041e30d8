import { useEffect, useRef } from 'react';
import type { InputMethod } from '../../../storage/item';
import type { Tile } from '../../../tiles/tile';
import { createStopwatch } from '../../../ui/stopwatch';
import type { TurnReport } from '../../match/turnItem';

type Tally = Pick<TurnReport, 'ms' | 'misfits' | 'hints' | 'input'>;

export interface TurnClock {
  acted(method: InputMethod): void;
  misfit(tile: Tile): void;
  hinted(): void;
  /** Ends the turn. A turn that played itself has nothing to report. */
  close(): Tally | undefined;
}

function createTurnClock(): TurnClock & { setRunning(running: boolean): void } {
  const stopwatch = createStopwatch();
  let began = 0;
  let tally: Omit<Tally, 'ms' | 'input'> & { input?: InputMethod } = { misfits: [], hints: 0 };
  const elapsed = (): number => Math.round(stopwatch.read() - began);
  return {
    setRunning: stopwatch.setRunning,
    acted: (input) => (tally = { ...tally, input }),
    misfit: (tile) => (tally = { ...tally, misfits: [...tally.misfits, { tile, ms: elapsed() }] }),
    hinted: () => (tally = { ...tally, hints: tally.hints + 1 }),
    close() {
      const closed = tally.input && { ...tally, input: tally.input, ms: elapsed() };
      tally = { misfits: [], hints: 0 };
      began = stopwatch.read();
      return closed;
    },
  };
}

/** Times each person's turn while it can be played, and keeps count of what they tried. */
export function useTurnClock(running: boolean): TurnClock {
  const clock = (useRef<ReturnType<typeof createTurnClock>>(null).current ??= createTurnClock());
  useEffect(() => {
    const follow = (): void => clock.setRunning(running && !document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [clock, running]);
  return clock;
}
