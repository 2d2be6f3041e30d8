import { useState, type ReactNode } from 'react';
import { useHub } from '../../ui/hubInfo';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { Receiving } from '../sync/Receiving';
import { WaysIn } from '../sync/WaysIn';
import { workspaceAddress } from '../workspace/addresses';
import { ClientPicture } from '../workspace/ClientPicture';
import { GoButton } from '../workspace/GoButton';
import { useSyncStatus } from '../workspace/useSyncStatus';
import styles from './caseload.module.css';

/** Stands in place of a caseload with no clients. The children are the ways to start one. */
export function Welcome({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWords();
  const hub = useHub();
  const sync = useSyncStatus();
  // Just after unlocking, it is not yet known whether records are on their way.
  const [wasStarting] = useState(sync.at === 'starting');
  if (wasStarting && sync.at === 'starting') return <p role="status">{t('common.loading')}</p>;
  const mayBeElsewhere = sync.at === 'on' && sync.devices.length > 1;
  if (mayBeElsewhere && sync.receiving) return <Receiving />;
  return (
    <>
      {mayBeElsewhere && sync.trouble && (
        <p role="status" className={styles.shared}>
          {t('sync.arrive.held')}
        </p>
      )}
      <section className={styles.welcome}>
        <Row>
          {['hen-2', 'tile-5', 'hen-1'].map((picture) => (
            <ClientPicture key={picture} picture={picture} size="min(5em, 22vw, 12vh)" />
          ))}
        </Row>
        <h2>{t('clinic.caseload.welcome')}</h2>
        <p>{t('clinic.caseload.about')}</p>
        {children}
      </section>
      <section className={styles.returning}>
        <h2>{t('sync.ways.title')}</h2>
        <Row>
          {hub !== undefined && hub !== 'none' && <WaysIn />}
          <GoButton to={workspaceAddress('data')} icon="lock">
            {t('lock.haveBackup')}
          </GoButton>
        </Row>
      </section>
    </>
  );
}
