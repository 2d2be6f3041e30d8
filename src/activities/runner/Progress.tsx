import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Chicken } from '../../ui/art/Chicken';
import { Egg } from '../../ui/art/Egg';
import { useWords } from '../../words/useWords';
import { progressOf } from '../run/progress';
import type { Run } from '../run/run';
import type { MarkRow } from './markRow';
import styles from './Progress.module.css';
import type { RunControl } from './runControl';
import { Timer } from './Timer';
import { useHens } from './useHens';

const MOST_EGGS = 12;
const EGGS_A_PLAYTIME = 10;

function Marks({ done, total, playful }: { done: number; total: number; playful: boolean }): ReactNode {
  if (total > MOST_EGGS)
    return (
      <span className={styles.bar}>
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
    );
  return Array.from({ length: total }, (_, index) => {
    const state = index < done ? 'done' : index === done ? 'now' : 'later';
    if (!playful) return <span key={index} className={styles.dot} data-state={state} />;
    return <Egg key={index} className={styles.egg} data-state={state} shell={index < done ? undefined : '#fffcf4'} />;
  });
}

interface ProgressProps extends Pick<RunControl, 'playedMs' | 'share'> {
  run: Run;
  row: MarkRow | undefined;
}

/** The visible end of a run: eggs in a row, or plain dots. */
export function Progress({ run, row, playedMs, share }: ProgressProps): ReactNode {
  const { t } = useWords();
  const { clock } = useSettings();
  const { done, total } =
    share === undefined
      ? (row ?? progressOf(run))
      : { done: Math.floor(share * EGGS_A_PLAYTIME), total: EGGS_A_PLAYTIME };
  const shown = share === undefined && row ? { done: row.filled, total: row.marks } : { done, total: EGGS_A_PLAYTIME };
  const playful = useHens();
  if (run.seats.length > 0) return null;
  if (run.board.example) return <p className={styles.words}>{t('runner.say.watch')}</p>;
  return (
    <div className={styles.progress}>
      {playful && <Chicken className={styles.hen} />}
      {total !== undefined ? (
        <span className={styles.marks} role="img" aria-label={t('runner.progress', { done, total })}>
          {shown.total > 1 && <Marks {...shown} playful={playful} />}
        </span>
      ) : (
        <span className={styles.words}>{t('runner.doneCount', { done })}</span>
      )}
      {clock === 'on' && <Timer className={styles.words} read={playedMs} />}
    </div>
  );
}
