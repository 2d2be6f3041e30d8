import { useEffect, useEffectEvent } from 'react';
import { useSettings } from '../../../settings/context';
import { announce } from '../../../ui/input/announce';
import { scanLoopMs } from '../../../ui/input/scan';
import { phrase, type Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { nameOf } from '../../match/names';
import { promptFor, whyStuck } from '../../match/talk';
import { canAct, positionOf, type MatchView } from '../../match/view';
import type { Choosing } from './useChoosing';

export interface Lesson {
  /** What to say in place of the usual prompt. */
  prompt(view: MatchView): Phrase | undefined;
  onSkip(): void;
}

interface Prompt {
  readonly prompt: Phrase;
  /** The prompt asks a person to do something, and so is spoken. */
  readonly asking: boolean;
}

/** What the top of the screen says. A person who waits too long over the prompt is given a hint. */
export function usePrompt(view: MatchView, choosing: Choosing, held: boolean, lesson: Lesson | undefined): Prompt {
  const { t } = useWords();
  const settings = useSettings();
  const active = canAct(view);
  const name = nameOf(view, view.turn);

  // Open hands have no curtain to say that the screen has passed to someone else.
  const passedTo = view.shared && active && view.openHands[view.seat] ? t('game.turnOf', { name }) : undefined;
  useEffect(() => {
    if (passedTo) announce(passedTo);
  }, [passedTo]);

  const cueing = active && !held && settings.cueDelay > 0;
  const position = positionOf(view);
  const cue = useEffectEvent(() => choosing.hint());
  useEffect(() => {
    if (!cueing) return;
    const timer = setTimeout(cue, Math.max(settings.cueDelay * 1000, 2 * scanLoopMs(settings)));
    return () => clearTimeout(timer);
  }, [cueing, position, settings]);

  if (view.ending) return { prompt: phrase('game.roundOver'), asking: false };
  if (view.stuck) return { prompt: lesson?.prompt(view) ?? whyStuck(view), asking: true };
  if (!active) return { prompt: phrase(view.toMove ? 'game.passTo' : 'game.turnOf', { name }), asking: false };
  const usual = promptFor(view, settings.markPlayable === 'on', choosing.selected !== undefined);
  return { prompt: choosing.note ?? lesson?.prompt(view) ?? usual, asking: true };
}
