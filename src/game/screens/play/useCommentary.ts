import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSettings } from '../../../settings/context';
import { afterPaint } from '../../../ui/afterPaint';
import { announce } from '../../../ui/input/announce';
import { playEffect } from '../../../ui/sound/effects';
import { hush, say } from '../../../ui/sound/speech';
import { useMotion } from '../../../ui/theme/useMotion';
import { phrase, type Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { nameOf } from '../../match/names';
import { describeMove, shoutFor } from '../../match/talk';
import { positionOf, type MatchView } from '../../match/view';
import type { Shout } from '../company';
import { TRAVEL_MS } from '../table/Flight';

export const SHOUT_SHOWN_MS = 2400;

interface Commentary {
  view: MatchView;
  /** The prompt to speak, if there is one. */
  prompt: Phrase | undefined;
  note: Phrase | undefined;
  /** Others play elsewhere, so several moves can come at once, and nobody is near to say whose turn it is. */
  hasCompany: boolean;
  onSpeak: ((said: Promise<void>) => void) | undefined;
}

/** Gives each move its sound, its shout and its words for a screen reader, and speaks the prompt after them. */
export function useCommentary({ view, prompt, note, hasCompany, onSpeak }: Commentary): Shout | undefined {
  const { text } = useWords();
  const { look } = useSettings();
  const travels = useMotion();
  const [shout, setShout] = useState<Shout>();
  const told = useRef(view);
  const wasToMove = useRef(false);
  /** The lines that are about to be spoken. Newer ones take their place. */
  const due = useRef<readonly string[]>(undefined);
  const position = positionOf(view);
  const promptText = prompt && text(prompt);

  const tell = useEffectEvent(() => {
    const before = told.current;
    told.current = view;
    const moved = position !== positionOf(before) && view.moves.length >= before.moves.length;
    const move = moved ? view.moves.at(-1) : undefined;
    const shouted = move && shoutFor(view);
    const added = view.moves.slice(before.moves.length);
    const missed = hasCompany ? added.slice(-view.players.length, -1) : [];
    for (const made of move ? [...missed, move] : [])
      void afterPaint().then(() => announce(text(describeMove(made, nameOf(view, made.by)))));
    if (move?.kind === 'draw') playEffect(look === 'playful' ? 'cluck' : 'clack', 0.7);
    if (move?.kind === 'play' && view.table.laid.length > before.table.laid.length) {
      setTimeout(() => playEffect('clack'), travels ? TRAVEL_MS : 0);
    }

    const turnCame = hasCompany && view.toMove && (!wasToMove.current || added.some(({ by }) => by !== view.seat));
    wasToMove.current = view.toMove;
    const called = turnCame ? phrase('game.say.yourTurn') : undefined;
    if (called) {
      playEffect('chime');
      announce(text(called));
    }
    // On another device, a tile that leaves the felt would otherwise go unexplained.
    const undone = hasCompany ? before.moves[view.moves.length] : undefined;
    if (shouted) setShout({ seat: move.by, phrase: shouted });
    else if (undone && undone.by !== view.seat) {
      const tookBack = phrase('remote.tookBack');
      announce(`${nameOf(view, undone.by)}: ${text(tookBack)}`);
      setShout({ seat: undone.by, phrase: tookBack });
    } else if (called) setShout({ seat: view.seat, phrase: called });

    const lines = [shouted && text(shouted), called && text(called), promptText].filter((line) => line !== undefined);
    if (lines.length === 0) return;
    due.current = lines;
    // Starting a voice is slow, so it waits until the move is on the screen.
    const said = afterPaint().then(async () => {
      if (due.current === lines) await Promise.all(lines.map((line, at) => say(line, { queue: at > 0 })));
    });
    onSpeak?.(said);
  });

  // A refusal that is earned again is a new phrase, and is said again.
  useEffect(() => tell(), [position, promptText, note, view.toMove]);
  useEffect(
    () => () => {
      due.current = undefined;
      hush();
    },
    [],
  );
  useEffect(() => {
    const timer = setTimeout(() => setShout(undefined), SHOUT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shout]);

  const isOutOfDate = shout?.phrase.key === 'game.say.yourTurn' && !(view.toMove && shout.seat === view.seat);
  return isOutOfDate ? undefined : shout;
}
