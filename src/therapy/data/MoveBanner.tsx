import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { isErasableTab } from '../../ui/install/device';
import { InstallSteps } from '../../ui/install/InstallSteps';
import { useWords } from '../../words/useWords';
import { isKeptOnHub, useSyncStatus } from '../workspace/useSyncStatus';
import { SaveBackup } from './backup/SaveBackup';
import styles from './data.module.css';
import { useHasRealClients } from './useHasRealClients';

/** All the steps show at once, because the later ones are done in another app. */
function MoveDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const names = {
    therapists: t('app.therapists'),
    screen: t('data.title'),
    choose: t('data.restore.choose'),
    erase: t('data.erase.open'),
  };
  const extras = { save: <SaveBackup />, install: <InstallSteps />, restore: null, erase: null };
  return (
    <Dialog
      wide
      long
      title={t('data.storage.move.title')}
      onClose={onClose}
      actions={<Target onActivate={onClose}>{t('common.close')}</Target>}
    >
      {(['save', 'install', 'restore', 'erase'] as const).map((step) => (
        <section key={step} className={styles.step}>
          <h3>{t(`data.storage.move.${step}.title`)}</h3>
          {step !== 'install' && <p>{t(`data.storage.move.${step}.how`, names)}</p>}
          {extras[step]}
        </section>
      ))}
    </Dialog>
  );
}

function Banner(): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const sync = useSyncStatus();
  if (!useHasRealClients() || sync.at === 'starting' || isKeptOnHub(sync)) return null;
  return (
    <div className={styles.reminder}>
      <p>{t('data.storage.move.warning')}</p>
      <Target look="accent" onActivate={() => setOpen(true)}>
        {t('data.storage.move.open')}
      </Target>
      {open && <MoveDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Leads real records out of a tab that Safari can erase, and into the installed app. With a hub's copy there is no need. */
export function MoveBanner(): ReactNode {
  return isErasableTab() && <Banner />;
}
