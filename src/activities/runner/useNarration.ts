import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSettings } from '../../settings/context';
import { afterPaint } from '../../ui/afterPaint';
import { announce } from '../../ui/input/announce';
import { wordsInFrame } from '../../ui/input/speakLabels';
import { playEffect } from '../../ui/sound/effects';
import type { Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { cuesOf } from '../run/cues';
import { isBoardOver, turnOf, type Run } from '../run/run';
import { useVoice, type Voice } from './useVoice';

export interface Narration extends Pick<Voice, 'silence'> {
  repeat(): void;
  /** A prompt that is meant only to be spoken is written when it cannot be heard. */
  readonly audible: boolean;
  /** The choice whose word is being said. */
  readonly speaking?: string;
}

/** Speaks each new prompt and each piece of feedback, and plays the run's sounds. */
export function useNarration(run: Run | undefined, held: boolean): Narration {
  const { t, text } = useWords();
  const { speech, speechVolume, input } = useSettings();
  const voice = useVoice();
  const [unheard, setUnheard] = useState<string>();
  const [speaking, setSpeaking] = useState<string>();
  const heard = useRef<{ beat?: number; prompt?: string; board?: number }>({});
  const turn = run && turnOf(run);
  const prompt = turn && text(turn.prompt);
  const status = turn?.kind === 'choose' && turn.status ? text(turn.status) : '';
  const finished = run?.finished;
  const feedback = run?.feedback?.phrase;
  const beat = run?.feedback?.beat;
  const { effect, beat: effectBeat } = run?.sound ?? {};
  const board = run?.board.number;
  const over = run !== undefined && isBoardOver(run);
  const exampleOver = over && run.board.example;
  const example = run?.board.example && !over;

  function speak(lines: readonly (string | Phrase)[]): void {
    // The words to choose from come last, also after a lesson, since nobody who needs them can look them up.
    // A scan says each one as it comes to it instead.
    const listed = input === 'touch' || input === 'dwell';
    const choices =
      listed && run && turn?.kind === 'choose' ? turn.spoken?.filter(({ id }) => cuesOf(run).offered.has(id)) : [];
    const worded = (): string[] => [
      ...new Set(lines.map((line) => (typeof line === 'string' ? line : text(line)))),
      ...(choices ?? []).map(({ say }) => text(say)),
      ...wordsInFrame(),
    ];
    const follow = (linesLeft: number): void => setSpeaking(choices?.[choices.length - linesLeft]?.id);
    void voice.speak(worded, follow).then((wasHeard) => {
      if (turn?.spokenOnly && wasHeard !== undefined) setUnheard(wasHeard ? undefined : prompt);
    });
  }
  const onNewLines = useEffectEvent(speak);

  useEffect(() => {
    if (effect) void afterPaint().then(() => playEffect(effect));
  }, [effect, effectBeat]);

  useEffect(() => {
    if (held) {
      // The prompt is said again on coming back.
      heard.current = { beat };
      return voice.stop();
    }
    if (prompt === undefined || finished) return;
    const last = heard.current;
    heard.current = { beat, prompt, board };
    const newBoard = board !== last.board;
    const lines = [
      newBoard && example && t('runner.say.watch'),
      beat !== last.beat && feedback,
      (newBoard || prompt !== last.prompt) && !exampleOver && prompt,
    ].flatMap((line) => line || []);
    if (lines.length > 0) onNewLines(lines);
  }, [held, finished, prompt, feedback, beat, board, example, exampleOver, t, voice]);

  useEffect(() => {
    if (!held && !over && status) void afterPaint().then(() => announce(status));
  }, [held, over, status, board]);

  // Browsers play no sound before the first touch.
  const canSound = speech === 'on' && speechVolume > 0 && navigator.userActivation?.hasBeenActive !== false;
  const audible = canSound && unheard !== prompt;

  function repeat(): void {
    // A clue that is to be remembered is said once. Hint says it again, and counts as a cue.
    if (prompt === undefined || (turn?.spokenOnly && turn.inMind && audible)) return;
    speak([prompt]);
    void afterPaint().then(() => announce(status));
  }

  return { repeat, silence: voice.silence, audible, speaking: held || over ? undefined : speaking };
}
