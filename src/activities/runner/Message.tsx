import { memo, useDeferredValue, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { PhraseText } from '../../ui/PhraseText';
import { useShrinkToFit } from '../../ui/useShrinkToFit';
import { useWords } from '../../words/useWords';
import { turnOf } from '../run/run';
import type { MarkRow } from './markRow';
import { Progress } from './Progress';
import type { RunControl } from './runControl';
import styles from './Runner.module.css';

interface MessageProps {
  control: RunControl;
  row: MarkRow | undefined;
  /** Changes whenever its own room may have. Without it, the message is fitted with the block that it is in. */
  room?: string;
}

const Words = memo(function Words({ control: { run, playedMs, share }, row, room }: MessageProps): ReactNode {
  const { text } = useWords();
  const feedback = run?.feedback;
  const ref = useShrinkToFit<HTMLDivElement>([room, run?.board.example, feedback && text(feedback.phrase)].join());
  const praise = feedback?.tone === 'right';
  return (
    <div ref={room ? ref : undefined} className={styles.message}>
      {feedback ? (
        <p key={feedback.tone} className={praise ? styles.praise : styles.lesson} data-feedback={feedback.tone}>
          {praise && <Icon name="check" />}
          <span>
            <PhraseText phrase={feedback.phrase} {...(!praise && turnOf(run).promptLook)} />
          </span>
        </p>
      ) : (
        run && <Progress run={run} row={row} playedMs={playedMs} share={share} />
      )}
    </div>
  );
});

/** A lesson or praise, and otherwise the run's progress. */
export function Message({ control, row, room }: MessageProps): ReactNode {
  // Wording and fitting a lesson takes as long as the move itself, so where it has its own box it comes a frame later.
  const later = useDeferredValue(control);
  const laterRow = useDeferredValue(row);
  // By then, too, the buttons beside it have been fitted.
  const laterRoom = useDeferredValue(room);
  if (!room) return <Words control={control} row={row} />;
  return (
    <div className={styles.messagePlace}>
      <Words control={later} row={laterRow} room={laterRoom} />
    </div>
  );
}
