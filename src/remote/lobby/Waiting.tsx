import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import { useCommands } from '../useCommands';
import type { TableLink } from '../useTable';
import styles from './Lobby.module.css';

/** What a guest sees between knocking and the host's answer. */
export function Waiting({ table, onStop }: { table: TableLink; onStop?(): void }): ReactNode {
  const { t } = useWords();
  const { give } = useCommands(table);
  useWakeLock();
  function stop(): void {
    onStop?.();
    void give({ kind: 'stop-knocking' });
  }
  return (
    <div className={styles.waiting}>
      <p className={styles.status} role="status">
        {t(table.news?.hostAway ? 'lobby.waiting.hostAway' : 'lobby.waiting.host')}
      </p>
      <Target deliberate onActivate={stop}>
        {t('lobby.waiting.stop')}
      </Target>
    </div>
  );
}
