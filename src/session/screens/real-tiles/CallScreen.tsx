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
import type { Score } from '../../../activities/run/run';
import { DesignPicture } from './DesignPicture';
import { SCORES } from './scores';
import { TileGrid } from './TileGrid';
import styles from './tiles.module.css';

export const isPictured = ({ model, design, piles }: Call): boolean => Boolean(model ?? design ?? piles);

/** What the client is to hear and see of a call. */
export function CallView({ call, board, keyShown }: { call: Call; board: number; keyShown: boolean }): ReactNode {
  const { size } = useSettings();
  const { prompt, model, design, look, glanceMs, piles, built, spokenOnly } = call;
  const [hiddenOn, setHiddenOn] = useState<number>();
  useEffect(() => {
    if (!glanceMs) return;
    const timer = setTimeout(() => setHiddenOn(board), glanceMs);
    return () => clearTimeout(timer);
  }, [board, glanceMs]);
  const promptAlone = !isPictured(call);
  const called = <CalledPrompt prompt={prompt} board={board} spokenOnly={spokenOnly} />;

  return (
    <>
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
    </>
  );
}

/** A design's key is in the call's view, where there is room for it. */
export function AnswerKey({ call: { key, answers, built } }: { call: Call }): ReactNode {
  const { text } = useWords();
  if (built) return null;
  return (
    <div className={styles.key} data-key="">
      {key && <b>{key.map(text).join(' · ')}</b>}
      {answers.length > 0 && <TileGrid tiles={answers.map(lowFirst)} />}
    </div>
  );
}

export function AnswerButton({ shown, onShow }: { shown: boolean; onShow(shown: boolean): void }): ReactNode {
  const { t } = useWords();
  return (
    <Target selected={shown} onActivate={() => onShow(!shown)}>
      <Icon name="eye" />
      {t('session.tiles.answer')}
    </Target>
  );
}

interface CallScreenProps {
  call: Call;
  board: number;
  /** How many of the call's items have been scored. */
  scored: number;
  /** How far the step is, and what was recorded last. */
  progress: ReactNode;
  onScore(score: Score): void;
}

/** The prompt for the client, and below it the therapist's three buttons. */
export function CallScreen({ call, board, scored, progress, onScore }: CallScreenProps): ReactNode {
  const { t } = useWords();
  const { items = 1 } = call;
  // The client can see the screen too, so the answer closes with its call.
  const [keyShownOn, setKeyShownOn] = useState<number>();
  const keyShown = keyShownOn === board;

  return (
    <main className={styles.screen} data-call={board}>
      <CallView call={call} board={board} keyShown={keyShown} />
      <div className={styles.therapist} data-unscanned="" data-size="standard">
        {keyShown && <AnswerKey call={call} />}
        <div className={styles.status}>
          <p>
            {items > 1 && <b>{t('session.tiles.tileOf', { number: scored + 1, total: items })} · </b>}
            {progress}
          </p>
          <AnswerButton shown={keyShown} onShow={(on) => setKeyShownOn(on ? board : undefined)} />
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
