import type { ReactNode } from 'react';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import styles from './sync.module.css';

/** The hub does not say how much is to come, so the bar has no end. */
export function Receiving({ clients = 0 }: { clients?: number }): ReactNode {
  const { t } = useWords();
  useWakeLock();
  return (
    <div className={styles.stack}>
      <p role="status">
        {t('sync.arrive.receiving')} {clients > 0 && t('sync.arrive.soFar', { count: clients })}
      </p>
      <progress className={styles.progress} aria-label={t('lock.working')} />
    </div>
  );
}
