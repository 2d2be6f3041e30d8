import { useEffect, useState, type ReactNode } from 'react';
import { useHub } from '../../ui/hubInfo';
import { isErasableTab, isInstalled } from '../../ui/install/device';
import { askToPersist, type Persistence } from '../../ui/install/persist';
import { useWords } from '../../words/useWords';
import { useLock } from '../lock/useLock';
import { useSyncing } from '../workspace/useSyncStatus';
import styles from './data.module.css';
import { MoveBanner } from './MoveBanner';
import { useHasRealClients } from './useHasRealClients';

/** Where records live and what can erase them in this browser. It asks the browser to keep them, and shows the answer. */
export function StorageAdvice(): ReactNode {
  const { t } = useWords();
  const [answer, setAnswer] = useState<Persistence>();
  useEffect(() => void askToPersist().then(setAnswer), []);
  const hasRecords = useHasRealClients();
  const installed = isInstalled();
  const [hub, lock, sync] = [useHub(), useLock(), useSyncing()];
  const onHub = sync ? 'synced' : !lock && typeof hub === 'object' && hub.ownMachine && 'willSync';
  // Whatever such a tab answers, only installing or a hub is known to keep its records.
  const inTab = !hasRecords && !onHub && 'erasable';
  const verdict = isErasableTab() ? inTab : installed && answer === 'refused' ? 'backUp' : answer;
  return (
    <div className={styles.advice}>
      <p>{t(onHub ? `sync.where.${onHub}` : installed ? 'data.storage.inApp' : 'data.storage.here')}</p>
      {verdict && <p className={onHub ? undefined : styles.strong}>{t(`data.storage.${verdict}`)}</p>}
      <MoveBanner />
      {hub === 'none' && <p>{t('sync.noHub')}</p>}
    </div>
  );
}
