import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { HELD, listLocal } from '../storage/local';
import { onStorageTrouble, setTrouble, storageTrouble } from '../storage/trouble';
import { Icon } from '../ui/art/Icon';
import { Target } from '../ui/input/Target';
import { useWords } from '../words/useWords';
import styles from './StorageWarning.module.css';

function Warning({ message, onClose }: { message: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.warning} role="alert">
      <p>{message}</p>
      <Target label={t('common.close')} onActivate={onClose}>
        <Icon name="close" />
      </Target>
    </div>
  );
}

/** The warning can be closed, but a mark stays until all is saved. */
function Holding(): ReactNode {
  const { t } = useWords();
  const [closed, setClosed] = useState(false);
  return (
    <>
      <p className={styles.mark} role="status">
        {t('app.notSavedYet')}
      </p>
      {!closed && <Warning message={t('app.storageTrouble')} onClose={() => setClosed(true)} />}
    </>
  );
}

export function StorageWarning(): ReactNode {
  const { t } = useWords();
  const trouble = useSyncExternalStore(onStorageTrouble, storageTrouble);

  // The database's code is loaded only if an earlier visit left changes for it. If it cannot load, they stay held.
  useEffect(() => {
    if (listLocal(HELD).length === 0) return;
    import('../storage/saving').then(({ saveHeld }) => saveHeld()).catch(() => undefined);
  }, []);

  if (trouble === 'holding') return <Holding />;
  return trouble && <Warning message={t('app.storageRefused')} onClose={() => setTrouble('refused', false)} />;
}
