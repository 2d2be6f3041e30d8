import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSettings } from '../../../settings/context';
import { announce } from '../../../ui/input/announce';
import { playEffect } from '../../../ui/sound/effects';
import { hush, say } from '../../../ui/sound/speech';
import { useMotion } from '../../../ui/theme/useMotion';
import type { Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { nameOf } from '../../match/names';
import { callFor, describeMove } from '../../match/talk';
import { lastRound, type Game } from '../../rules/game';
import { TRAVEL_MS } from '../table/Flight';

const CALL_SHOWN_MS = 2400;

export interface Call {
  readonly seat: number;
  readonly phrase: Phrase;
}

interface TableTalk {
  /** The call in the air. */
  readonly call: Call | undefined;
  /** Settles when what is being said has been. */
  heard(): Promise<void>;
}

/** Gives each move its sound, its call and its words for a screen reader, and speaks the prompt after them. */
export function useTableTalk(game: Game, prompt: Phrase | undefined, note: Phrase | undefined): TableTalk {
  const { text } = useWords();
  const { look } = useSettings();
  const travels = useMotion();
  const round = lastRound(game);
  const [call, setCall] = useState<Call>();
  const told = useRef(round);
  const speech = useRef(Promise.resolve());
  const promptText = prompt && text(prompt);

  const tell = useEffectEvent(() => {
    const before = told.current;
    told.current = round;
    const move = round !== before && round.moves.length >= before.moves.length ? round.moves.at(-1) : undefined;
    const called = move && callFor(round);
    if (move) announce(text(describeMove(move, nameOf(game, move.by))));
    if (move?.kind === 'draw') playEffect(look === 'playful' ? 'cluck' : 'clack', 0.7);
    if (move?.kind === 'play' && round.table.laid.length > before.table.laid.length) {
      setTimeout(() => playEffect('clack'), travels ? TRAVEL_MS : 0);
    }
    if (called) {
      setCall({ seat: move.by, phrase: called });
      speech.current = say(text(called));
    }
    if (promptText) speech.current = say(promptText, { queue: Boolean(called) });
  });

  // A refusal that is earned again is a new phrase, and is said again.
  useEffect(() => tell(), [round, promptText, note]);
  useEffect(() => hush, []);
  useEffect(() => {
    const timer = setTimeout(() => setCall(undefined), CALL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [call]);

  return { call, heard: useCallback(() => speech.current, []) };
}
