import { useEffect } from 'react';
import { useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import { scanLoopMs } from '../../ui/input/scan';
import { TOP_RUNG } from '../run/cues';
import { isBoardOver, turnOf, type Run, type RunEvent } from '../run/run';
import type { RunControl } from './runControl';
import type { Narration } from './useNarration';

const BEAT_MS: Record<Settings['pace'], number> = { relaxed: 1100, brisk: 500, instant: 0 };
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
  if (turn.kind === 'wait') return { kind: 'elapse', ms: turn.ms ?? BEAT_MS[pace], read: !turn.glance };
  const guided = run.aids.errorless || run.board.example;
  const cued =
    turn.kind === 'choose' && !turn.quiet && !turn.deadline && !guided && cueDelay > 0 && run.open.rung < TOP_RUNG;
  return cued ? { kind: 'hint', ms: cueDelay * 1000 } : undefined;
}

/** A clue that is given once and cannot be heard stays written until the person is ready. */
export function awaitsReady(run: Run | undefined, { audible }: Narration): boolean {
  const turn = run && turnOf(run);
  return turn?.kind === 'wait' && turn.spokenOnly === true && !audible;
}

/** Ends a turn that has a deadline. Responses on the way do not put it off. */
function useDeadline({ run, held, send }: RunControl): void {
  const settings = useSettings();
  const turn = run && !held && !run.finished && !isBoardOver(run) ? turnOf(run) : undefined;
  const { id, ms = 0, stretches } = (turn?.kind === 'choose' && turn.deadline) || {};
  const board = run?.board.number;

  useEffect(() => {
    if (id === undefined) return;
    const timer = setTimeout(() => send({ kind: 'elapse' }), ms + (stretches ? 2 * scanLoopMs(settings) : 0));
    return () => clearTimeout(timer);
  }, [id, ms, stretches, board, settings, send]);
}

/** Moves the run on after a wait or a finished board, and gives cues that come unasked. */
export function usePacing(control: RunControl, narration: Narration): void {
  useDeadline(control);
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
