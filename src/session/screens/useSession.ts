import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { advanceSession, isRunning, msLeft } from '../advance';
import type { OpenSession, SessionEvent } from '../session';

/** A crash costs a step at most this much of its time. */
const TICK_MS = 5000;

export interface SessionControl {
  readonly session: OpenSession;
  send(event: SessionEvent): OpenSession;
  /** The session after its last event, which may not be drawn yet. */
  latest(): OpenSession;
  /** The open step's playing time at this moment, for a clock on the screen. */
  playedMs(): number;
  /** The session's own time at this moment, which no pause stops. */
  now(): number;
}

/** The main button of a step that is over. */
export interface Done {
  readonly label: string;
  go(): void;
}

/** Saves what has changed between two states of a session. */
export type Keep = (before: OpenSession, after: OpenSession) => void;

/** Runs steadily whatever is done to the device's clock. `wake` catches up, forwards only, after a sleep. */
function createClock(start: number, wallClock: () => number): { now(): number; wake(): void } {
  let origin = start - performance.now();
  return {
    now: () => origin + performance.now(),
    wake: () => void (origin = Math.max(origin, wallClock() - performance.now())),
  };
}

/** These come many times a second, and record nothing. */
function isFleeting(event: SessionEvent): boolean {
  return event.kind === 'fit' || (event.kind === 'run' && event.event.kind === 'place' && !event.event.release);
}

/**
 * Holds a session: gives each event its time, hands it to the pure step, and has the result kept.
 * `wallClock` stands in for the device's clock where the session goes by another's.
 */
export function useSession(
  start: () => OpenSession,
  keep?: Keep,
  wallClock = (): number => Date.now(),
): SessionControl {
  const [session, setSession] = useState(start);
  const [clock] = useState(() => createClock(session.now, wallClock));
  // Two events in one frame must each see the other's result, and be saved before anything is drawn.
  const latest = useRef({ session, kept: session, keep });
  useEffect(() => {
    latest.current.keep = keep;
  });

  const send = useCallback(
    (event: SessionEvent): OpenSession => {
      const held = latest.current;
      const before = held.session;
      const after = advanceSession(before, { ...event, now: clock.now() });
      held.session = after;
      if (!isFleeting(event)) {
        // What another tab recorded is saved already.
        const own = event.kind === 'catch-up' ? before : after;
        if (own !== held.kept) held.keep?.(held.kept, own);
        held.kept = after;
      }
      setSession(after);
      return after;
    },
    [clock],
  );

  useEffect(() => {
    function follow(): void {
      const { holds } = latest.current.session;
      if (!document.hidden && holds.includes('background')) clock.wake();
      send({ kind: 'hold', why: 'background', on: document.hidden });
    }
    const tick = (): void => void (isRunning(latest.current.session) && send({ kind: 'tick' }));
    const listening = new AbortController();
    document.addEventListener('visibilitychange', follow, listening);
    window.addEventListener('pagehide', tick, listening);
    if (document.hidden) follow();
    return () => {
      listening.abort();
      tick();
    };
  }, [clock, send]);

  const running = isRunning(session);
  useEffect(() => {
    if (!running) return;
    function untilTick(): number {
      const left = msLeft(latest.current.session) ?? 0;
      return left > 0 ? Math.min(TICK_MS, left) : TICK_MS;
    }
    function tick(): void {
      send({ kind: 'tick' });
      timer = setTimeout(tick, untilTick());
    }
    let timer = setTimeout(tick, untilTick());
    return () => clearTimeout(timer);
  }, [running, send]);

  const playedMs = useCallback((): number => {
    const last = latest.current.session;
    return (last.step?.ms ?? 0) + (isRunning(last) ? clock.now() - last.now : 0);
  }, [clock]);
  const read = useCallback((): OpenSession => latest.current.session, []);
  return useMemo(
    () => ({ session, send, latest: read, playedMs, now: clock.now }),
    [session, send, read, playedMs, clock],
  );
}
