import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import styles from './HomeScreen.module.css';
import { GAME_LINKS, Links } from './Links';

/** The links that a phone, or large print, has no room for. */
export default function MoreDialog({ hasHub, onClose }: { hasHub: boolean; onClose(): void }): ReactNode {
  const { t } = useWords();
  const close = (
    <Target look="accent" onActivate={onClose}>
      {t('common.close')}
    </Target>
  );
  return (
    <Dialog title={t('app.more')} onClose={onClose} actions={close}>
      <div className={styles.moreLinks}>
        {hasHub && <Links to={['/join']} look="button" onLeave={onClose} />}
        <Links to={[...GAME_LINKS, '/practice', '/print']} look="button" onLeave={onClose} />
      </div>
    </Dialog>
  );
}
