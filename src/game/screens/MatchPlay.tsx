import { startTransition, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { cleverFromSeed } from '../bots/clever/clever';
import { henMove } from '../match/henMove';
import { moveEvent, nextDeal, pendingMove, seatWithScreen, type Match } from '../match/match';
import { matchView } from '../match/view';
import { BEAT_MS, waitBefore } from '../match/waits';
import type { Move } from '../rules/round';
import { GameView, type GameViewProps } from './GameView';
import { inWorker } from './inWorker';

/** A hen lets a shout be heard out, but no voice holds up the game for longer than this. */
const SPEECH_MS = 2500;

const thinkAside = inWorker(
  () => new Worker(new URL('./clever.worker.ts', import.meta.url), { type: 'module' }),
  cleverFromSeed,
);

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface MatchPlayProps extends Omit<GameViewProps, 'view' | 'onSpeak' | 'onNextRound'> {
  /** The caller keeps the match, and advances it by each event that `send` is given. */
  match: Match;
}

/** Hosts a match on this device: it deals, makes the hens' and the forced moves, and shows one seat's view. */
export function MatchPlay({ match, onPause, ...screen }: MatchPlayProps): ReactNode {
  const { send, held } = screen;
  const { pace } = useSettings();
  const [paused, setPaused] = useState(false);
  const speech = useRef(Promise.resolve());
  const view = useMemo(() => matchView(match, seatWithScreen(match)), [match]);

  const make = useEffectEvent(send);
  const scheduleMove = useEffectEvent(() => {
    const pending = pendingMove(match);
    if (!pending) return undefined;
    // A hen thinks in the second half of her wait, so as not to slow the drawing of the move before.
    const think = (): Promise<Move> => wait(BEAT_MS[pace] / 2).then(() => henMove(match, thinkAside));
    const move = pending.kind === 'hen' ? think() : pending.move;
    const spoken = BEAT_MS[pace] > 0 && Promise.race([speech.current, wait(SPEECH_MS)]);
    return Promise.all([move, wait(waitBefore(pending, match, pace)), spoken]);
  });
  // The wait follows the revision and not the object, so a copy of the same match does not start the wait again.
  useEffect(() => {
    if (held || paused) return;
    let wanted = true;
    // No finger is waiting on this move, so it is drawn in slices, and the next turn opens only with its table.
    void scheduleMove()?.then(([move]) => wanted && startTransition(() => make(moveEvent(move))));
    return () => {
      wanted = false;
    };
  }, [match.seed, match.revision, held, paused, pace]);

  // Whoever goes on after a break may be someone else.
  const handIsOpen = match.revealed !== undefined;
  useEffect(() => {
    if (!handIsOpen) return;
    const conceal = (): void => void make({ kind: 'conceal' });
    if (held || paused) return conceal();
    document.addEventListener('visibilitychange', conceal);
    return () => document.removeEventListener('visibilitychange', conceal);
  }, [handIsOpen, held, paused]);

  return (
    <GameView
      key={match.seed}
      {...screen}
      view={view}
      onSpeak={(said) => (speech.current = said)}
      onNextRound={(method) => send(nextDeal(match), method)}
      onPause={(now) => {
        setPaused(now);
        onPause?.(now);
      }}
    />
  );
}
