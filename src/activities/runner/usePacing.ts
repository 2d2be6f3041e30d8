import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import { scanLoopMs } from '../../ui/input/scan';
import { keepScanStill } from '../../ui/input/scanStill';
import type { Deadline, Turn } from '../contract';
import { isGuided, TOP_RUNG } from '../run/cues';
import { isBoardOver, turnOf, type Run, type RunEvent } from '../run/run';
import type { RunControl } from './runControl';
import type { Narration } from './useNarration';

const BEAT_MS: Record<Settings['pace'], number> = { relaxed: 1100, brisk: 500, instant: 0 };
const BRIEF_BEAT = 0.2;
/** Words that are not heard have to be read. The relaxed pace suits a slow reader, at 120 words a minute. */
const MS_A_WORD: Record<Settings['pace'], number> = { relaxed: 500, brisk: 300, instant: 0 };

interface Pending {
  readonly kind: Extract<RunEvent['kind'], 'next' | 'elapse' | 'hint'>;
  readonly ms: number;
  /** It takes words off the screen, so there must have been time to read them. */
  readonly read?: boolean;
}

/** What happens by itself if nobody acts, and how long after the last word. */
function pendingOf(run: Run, { pace, advance, cueDelay }: Settings): Pending | undefined {
  if (run.finished) return undefined;
  if (isBoardOver(run)) return advance === 'auto' ? { kind: 'next', ms: BEAT_MS[pace], read: true } : undefined;
  const turn = turnOf(run);
  if (turn.kind === 'wait') {
    const ms = turn.ms ?? BEAT_MS[pace] * (turn.brief ? BRIEF_BEAT : 1);
    return turn.glance ? undefined : { kind: 'elapse', ms, read: true };
  }
  const cued =
    turn.kind === 'choose' &&
    !turn.quiet &&
    !turn.deadline &&
    !isGuided(run) &&
    cueDelay > 0 &&
    run.open.rung < TOP_RUNG;
  return cued ? { kind: 'hint', ms: cueDelay * 1000 } : undefined;
}

/** A clue that is given once and cannot be heard stays written until the person is ready. */
export function awaitsReady(run: Run | undefined, { audible }: Narration): boolean {
  const turn = run && turnOf(run);
  return turn?.kind === 'wait' && turn.spokenOnly === true && !audible;
}

/** The turn that is being played, while time passes. */
function runningTurn({ run, held }: RunControl): Turn | undefined {
  return run && !held && !run.finished && !isBoardOver(run) ? turnOf(run) : undefined;
}

/** A glance is timed as a deadline is: from the moment that it begins. */
function deadlineOf(control: RunControl): Deadline | undefined {
  const turn = runningTurn(control);
  if (turn?.kind === 'choose') {
    // Where the answer is shown, it waits for the person, so that it cannot be missed.
    const waits = control.run && isGuided(control.run) && turn.deadline?.stretches && turn.right.length > 0;
    return waits ? undefined : turn.deadline;
  }
  return turn?.kind === 'wait' && turn.glance ? { id: `glance ${control.run?.beat}`, ms: turn.ms ?? 0 } : undefined;
}

/** Time for two tries at any target. */
function timeToChoose(settings: Settings): number {
  return 2 * (settings.input === 'dwell' ? settings.dwellTime * 1000 : scanLoopMs(settings));
}

/** Ends a turn whose length is part of the task. Responses, speech and changes of the settings do not put it off. */
function useDeadline(control: RunControl): void {
  const { run, send } = control;
  const settings = useSettings();
  const { id, ms = 0, stretches } = deadlineOf(control) ?? {};
  const board = run?.board.number;
  const length = useEffectEvent((): number => ms + (stretches ? timeToChoose(settings) : 0));

  useEffect(() => {
    if (id === undefined) return;
    const timer = setTimeout(() => send({ kind: 'elapse' }), length());
    return () => clearTimeout(timer);
  }, [id, board, send]);
}

/** No highlight moves while something is being shown, taught or kept in mind. */
function useStillScan(control: RunControl): void {
  const turn = runningTurn(control);
  const still = turn?.kind === 'wait' && Boolean(turn.inMind ?? turn.brief);
  useLayoutEffect(() => (still ? keepScanStill() : undefined), [still]);
}

/** Moves the run on after a wait or a finished board, and gives cues that come unasked. */
export function usePacing(control: RunControl, narration: Narration): void {
  useDeadline(control);
  useStillScan(control);
  const { run, held, send } = control;
  const { silence } = narration;
  const settings = useSettings();
  const { kind, ms = 0, read } = (run && !held && !awaitsReady(run, narration) && pendingOf(run, settings)) || {};
  const board = run?.board.number;
  const beat = run?.beat;

  useEffect(() => {
    if (!kind) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    void (ms > 0 ? silence() : Promise.resolve(undefined)).then((said) => {
      const unread = read && said ? said.since + said.words * MS_A_WORD[settings.pace] - performance.now() : 0;
      // A switch user must have had two chances at the answer before being helped.
      const least = kind === 'hint' ? 2 * scanLoopMs(settings) : 0;
      if (wanted) timer = setTimeout(() => send({ kind }), Math.max(ms, least, unread));
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [kind, ms, read, board, beat, settings, send, silence]);
}
