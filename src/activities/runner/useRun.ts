import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import type { InputMethod, Item } from '../../storage/item';
import { localTimestamp } from '../../storage/time';
import type { BoardLimits } from '../contract';
import { advance } from '../run/advance';
import { startRun } from '../run/deal';
import type { Moment, Run, RunEvent, RunPlan } from '../run/run';
import { createStopwatch } from '../../ui/stopwatch';

export interface RunOptions {
  /** Called as each item ends, and again with the same id when it is corrected. */
  onItem?(item: Item): void;
  /** Ends the run after this much playing time. */
  minutes?: number;
}

export interface RunControl {
  readonly plan: RunPlan;
  /** Undefined until the felt has been measured. */
  readonly run: Run | undefined;
  send(event: RunEvent, method?: InputMethod): void;
  readonly paused: boolean;
  setPaused(paused: boolean): void;
  /** Paused, or in the background: no time passes. */
  readonly held: boolean;
  /** Playing time so far. */
  now(): Moment;
  setLimits(limits: BoardLimits): void;
}

/** The settings in force can change during a run, as a client's load or the turn passes to another seat. */
function withSettings(plan: RunPlan, { errorless, face, spokenLabels }: Settings): RunPlan {
  const aids = { numerals: face === 'numerals' || face === 'both', spokenLabels: spokenLabels === 'on' };
  return { ...plan, errorless: plan.errorless ?? errorless === 'on', aids };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Holds one run and its clock. The plan is read once: give the caller a new React key for a new run. */
export function useRun(wanted: RunPlan, { onItem, minutes }: RunOptions = {}): RunControl {
  const settings = useSettings();
  const [plan] = useState(wanted);
  const [stopwatch] = useState(createStopwatch);
  const [run, setRun] = useState<Run>();
  const [paused, setPaused] = useState(false);
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const held = paused || hidden;
  const running = run !== undefined && !run.finished && !held;

  // Two events in one frame must each see the other's result, and be filed before anything is drawn.
  const latest = useRef<Run>(undefined);
  const input = useRef<InputMethod>(settings.input);
  const outside = useRef({ onItem, settings });
  useLayoutEffect(() => {
    outside.current = { onItem, settings };
  });
  useLayoutEffect(() => stopwatch.setRunning(running), [stopwatch, running]);

  const now = useCallback(
    (): Moment => ({ ms: stopwatch.read(), time: localTimestamp(), input: input.current }),
    [stopwatch],
  );

  const send = useCallback(
    (event: RunEvent, method?: InputMethod): void => {
      const before = latest.current;
      if (!before) return;
      input.current = method ?? input.current;
      const after = advance({ ...before, plan: withSettings(plan, outside.current.settings) }, event, now());
      latest.current = after;
      after.items.forEach((item, index) => item !== before.items[index] && outside.current.onItem?.(item));
      setRun(after);
    },
    [plan, now],
  );

  const setLimits = useCallback(
    (limits: BoardLimits): void => {
      if (latest.current) return send({ kind: 'resize', limits });
      latest.current = startRun(withSettings(plan, outside.current.settings), limits, now());
      setRun(latest.current);
    },
    [plan, now, send],
  );

  useEffect(() => {
    if (!minutes || !running) return;
    const timer = setTimeout(() => send({ kind: 'time-up' }), minutes * 60_000 - stopwatch.read());
    return () => clearTimeout(timer);
  }, [minutes, running, send, stopwatch]);

  return useMemo(
    () => ({ plan, run, send, paused, setPaused, held, now, setLimits }),
    [plan, run, send, paused, held, now, setLimits],
  );
}
