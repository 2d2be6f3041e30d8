import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { seedFrom } from '../../../storage/id';
import type { SessionItem, SessionStep } from '../../../storage/records/session';
import { readQuery } from '../../../ui/address';
import { createStopwatch } from '../../../ui/stopwatch';
import { lengthLeft } from '../resuming';
import { useSitting } from '../useSitting';

const SAVES_EVERY_MS = 5000;

export interface StepProps {
  /** The step's place in the session. */
  at: number;
  step: SessionStep;
  /** Back to the schedule. */
  onClose(): void;
}

export interface StepStart {
  /** What was recorded in this step before a reload or a break. */
  readonly earlier: readonly SessionItem[];
  readonly length: SessionStep['length'];
  readonly seed: number;
}

/** Where a step stands as it is opened. Even under a fixed seed, one that is resumed gets new boards. */
export function useStepStart({ at, step }: StepProps): StepStart {
  const { itemsOfStep } = useSitting();
  return useState(() => {
    const earlier = itemsOfStep(at);
    const seed = seedFrom(readQuery().get('seed')) + 1000 * at + earlier.length;
    return { earlier, length: lengthLeft(step, earlier), seed };
  })[0];
}

export interface StepClock {
  /** Milliseconds of play in this step, those before a reload included. */
  read(): number;
  save(): void;
  /** Ends the step and goes back to the schedule. */
  close(): void;
}

/** Times a step while it can be played, and saves the time often enough that a crash costs only seconds. */
export function useStepClock({ at, step, onClose }: StepProps, running: boolean, onSave?: () => void): StepClock {
  const { changeStep, itemsOfStep } = useSitting();
  const [stopwatch] = useState(createStopwatch);
  const [before] = useState(step.activeMs);
  const read = (): number => Math.round(before + stopwatch.read());
  function save(): void {
    onSave?.();
    changeStep(at, { activeMs: read() });
  }
  const latestSave = useRef(save);
  useLayoutEffect(() => {
    latestSave.current = save;
  });

  useEffect(() => {
    if (!running) return;
    const saveNow = (): void => latestSave.current();
    const follow = (): void => stopwatch.setRunning(!document.hidden);
    const listening = new AbortController();
    document.addEventListener('visibilitychange', follow, listening);
    document.addEventListener('visibilitychange', saveNow, listening);
    window.addEventListener('pagehide', saveNow, listening);
    const timer = setInterval(saveNow, SAVES_EVERY_MS);
    follow();
    return () => {
      listening.abort();
      clearInterval(timer);
      stopwatch.setRunning(false);
      saveNow();
    };
  }, [running, stopwatch]);

  return {
    read,
    save,
    close() {
      changeStep(at, { activeMs: read(), status: itemsOfStep(at).length > 0 ? 'done' : 'skipped' });
      onClose();
    },
  };
}
