import { useEffect, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { PhraseText } from '../../../ui/PhraseText';
import { hush, say } from '../../../ui/sound/speech';
import type { Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import styles from './tiles.module.css';

interface CalledPromptProps {
  prompt: Phrase;
  /** A new number has the same words said again. */
  board: number;
  spokenOnly?: boolean;
}

export function CalledPrompt({ prompt, board, spokenOnly }: CalledPromptProps): ReactNode {
  const { t, text } = useWords();
  const { speech, speechVolume } = useSettings();
  const words = text(prompt);
  useEffect(() => {
    void say(words);
    return hush;
  }, [words, board]);
  return (
    <div className={styles.prompt}>
      <Target look="roundAccent" label={t('runner.repeat')} onActivate={() => void say(words)}>
        <Icon name="speaker" />
      </Target>
      <h1 data-prompt="" aria-live="polite">
        {spokenOnly && speech === 'on' && speechVolume > 0 ? t('runner.listen') : <PhraseText phrase={prompt} />}
      </h1>
    </div>
  );
}
