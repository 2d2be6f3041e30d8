import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { isErasableTab } from '../../ui/install/device';
import { InstallSteps } from '../../ui/install/InstallSteps';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import styles from './lock.module.css';
import { MakeLock, type KeptLock } from './MakeLock';

interface LockFirstDialogProps {
  from?: KeptLock;
  /** The caseload is about to be synced with an invitation. */
  invited?: boolean;
  onMade(): void;
  onCancel(): void;
}

/** What stands before the first real client: the lock, or in a tab that Safari may erase and no hub will keep, installing. */
export function LockFirstDialog({ from, invited, onMade, onCancel }: LockFirstDialogProps): ReactNode {
  const { t } = useWords();
  const [stage, setStage] = useState<'begun' | 'working'>();
  const found = useHub();
  const hub = typeof found === 'object' ? found : undefined;
  if (isErasableTab() && !stage && !invited && !hub?.ownMachine) {
    return (
      <Dialog
        title={t('lock.install.title')}
        onClose={onCancel}
        actions={<Target onActivate={onCancel}>{t('common.close')}</Target>}
      >
        <p>{t('lock.install.why')}</p>
        <InstallSteps />
        <p>{t('lock.install.then')}</p>
        {hub && (
          <div className={styles.aside}>
            <p>{t('sync.inTab')}</p>
            <GoButton to={workspaceAddress('sync')}>{t('sync.title')}</GoButton>
          </div>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={t('lock.make.title')}
      onClose={stage === 'working' ? undefined : onCancel}
      unsaved={stage === 'begun'}
    >
      <MakeLock from={from} onStage={setStage} onMade={onMade} onCancel={onCancel} />
      {hub && !from && !stage && (
        <div className={styles.otherWays}>
          <GoButton look="quiet" to={workspaceAddress('recover')}>
            {t('sync.recover.instead')}
          </GoButton>
        </div>
      )}
    </Dialog>
  );
}
