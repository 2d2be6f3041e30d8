import { useEffect, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { Felt } from '../../../ui/Felt';
import { Target } from '../../../ui/input/Target';
import { PhraseText } from '../../../ui/PhraseText';
import { playEffect } from '../../../ui/sound/effects';
import { useWords } from '../../../words/useWords';
import { CalledPrompt } from './CalledPrompt';
import { lowFirst } from '../../../activities/boards/facing';
import type { Call } from '../../../activities/realTiles';
import { DesignPicture } from './DesignPicture';
import { TileGrid } from './TileGrid';
import styles from './tiles.module.css';

const SCORES = [
  { score: 'right', icon: 'check', key: '1' },
  { score: 'cued', icon: 'hint', key: '2' },
  { score: 'missed', icon: 'close', key: '3' },
] as const;

interface CallScreenProps {
  call: Call;
  board: number;
  /** How many of the call's items have been scored. */
  scored: number;
  /** How far the step is, and what was recorded last. */
  progress: ReactNode;
  onScore(score: (typeof SCORES)[number]['score']): void;
}

/** The prompt for the client, and below it the therapist's three buttons. */
export function CallScreen({ call, board, scored, progress, onScore }: CallScreenProps): ReactNode {
  const { t, text } = useWords();
  const { size } = useSettings();
  const { prompt, model, design, look, glanceMs, piles, answers, built, key, items = 1, spokenOnly } = call;
  // The client can see the screen too, so the answer closes with its call.
  const [keyShownOn, setKeyShownOn] = useState<number>();
  const keyShown = keyShownOn === board;
  const [hiddenOn, setHiddenOn] = useState<number>();
  useEffect(() => {
    if (!glanceMs) return;
    const timer = setTimeout(() => setHiddenOn(board), glanceMs);
    return () => clearTimeout(timer);
  }, [board, glanceMs]);
  const promptAlone = !model && !design && !piles;
  const called = <CalledPrompt prompt={prompt} board={board} spokenOnly={spokenOnly} />;

  return (
    <main className={styles.screen} data-call={board}>
      {!promptAlone && called}
      <Felt className={styles.felt}>
        {promptAlone && called}
        {model && <TileGrid tiles={model} look={look} faceDown={hiddenOn === board} size={size} />}
        {design && <DesignPicture design={design} look={look} hidden={hiddenOn === board} />}
        {keyShown && built && (
          <div className={styles.builtKey} data-key="" data-unscanned="" data-size="standard">
            <DesignPicture design={built} />
          </div>
        )}
        {piles && (
          <ul className={styles.piles}>
            {piles.map((pile, at) => (
              <li key={at}>
                <PhraseText phrase={pile} />
              </li>
            ))}
          </ul>
        )}
      </Felt>
      <div className={styles.therapist} data-unscanned="" data-size="standard">
        {keyShown && !built && (
          <div className={styles.key} data-key="">
            {key && <b>{key.map(text).join(' · ')}</b>}
            {answers.length > 0 && <TileGrid tiles={answers.map(lowFirst)} />}
          </div>
        )}
        <div className={styles.status}>
          <p>
            {items > 1 && <b>{t('session.tiles.tileOf', { number: scored + 1, total: items })} · </b>}
            {progress}
          </p>
          <Target selected={keyShown} onActivate={() => setKeyShownOn(keyShown ? undefined : board)}>
            <Icon name="eye" />
            {t('session.tiles.answer')}
          </Target>
        </div>
        <div className={styles.scores}>
          {SCORES.map(({ score, icon, key: hotkey }) => (
            <Target
              key={score}
              look={score === 'right' ? 'accent' : 'button'}
              hotkey={hotkey}
              onActivate={() => {
                if (score !== 'missed') playEffect('chime');
                onScore(score);
              }}
            >
              <Icon name={icon} />
              {t(`session.tiles.${score}`)}
            </Target>
          ))}
        </div>
      </div>
    </main>
  );
}
