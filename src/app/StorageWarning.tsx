import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { hasStorageTrouble, onStorageTrouble } from '../storage/local';
import { Icon } from '../ui/art/Icon';
import { Target } from '../ui/input/Target';
import { useWords } from '../words/useWords';
import styles from './StorageWarning.module.css';

export function StorageWarning(): ReactNode {
  const { t } = useWords();
  const troubled = useSyncExternalStore(onStorageTrouble, hasStorageTrouble);
  const [dismissed, setDismissed] = useState(false);
  if (!troubled || dismissed) return null;
  return (
    <div className={styles.warning} role="alert">
      <p>{t('app.storageTrouble')}</p>
      <Target label={t('common.close')} onActivate={() => setDismissed(true)}>
        <Icon name="close" />
      </Target>
    </div>
  );
}
