import type { ReactNode } from 'react';
import type { IconName } from '../../ui/art/Icon';
import { knownHub } from '../../ui/hubInfo';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from './addresses';
import styles from './Desk.module.css';
import { GoButton } from './GoButton';
import { markOf, type Mark } from './markOfSync';
import { useSyncStatus } from './useSyncStatus';

const ICONS: Partial<Record<Mark['says'], IconName>> = {
  synced: 'check',
  syncing: 'again',
  waiting: 'clock',
  offline: 'clock',
};

/** Says how the caseload stands with its hub, and leads to the page for that. With no hub there is none. */
export function SyncMark(): ReactNode {
  const { t } = useWords();
  const mark = markOf(useSyncStatus(), knownHub()?.ownMachine);
  if (!mark) return null;
  return (
    <GoButton
      to={workspaceAddress('sync')}
      look="quiet"
      icon={ICONS[mark.says] ?? 'ban'}
      className={styles.mark}
      data-sync={mark.says}
      data-urgent={mark.needsHer}
    >
      {t(`sync.mark.${mark.says}`, { number: mark.count })}
    </GoButton>
  );
}
