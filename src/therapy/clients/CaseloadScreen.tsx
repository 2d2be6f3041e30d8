import { useState, type ReactNode } from 'react';
import { openSessions } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Toggle } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { BackupReminder } from '../data/BackupReminder';
import { MoveBanner } from '../data/MoveBanner';
import { LockButton } from '../lock/LockButton';
import { LockFirstDialog } from '../lock/LockFirstDialog';
import { PlainRecordsNotice } from '../lock/PlainRecordsNotice';
import { SetAsideList, wasJustSetAside } from '../lock/SetAsideList';
import { useLockState } from '../lock/useLock';
import { BringResultsButton } from '../home-practice/BringResultsButton';
import { SamplesButton } from '../samples/SamplesButton';
import { sessionToResume } from '../session/resuming';
import { workspaceAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { ClientCard } from './ClientCard';
import { ClientPicture } from '../workspace/ClientPicture';
import styles from './clients.module.css';
import { findClients } from '../wording/clientText';
import { sharedNames } from '../workspace/clientNames';
import { NewClientDialog } from './NewClientDialog';

function Welcome({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <section className={styles.welcome}>
      <Row>
        {['hen-2', 'tile-5', 'hen-1'].map((picture) => (
          <ClientPicture key={picture} picture={picture} size="min(5em, 22vw)" />
        ))}
      </Row>
      <h2>{t('clinic.caseload.welcome')}</h2>
      <p>{t('clinic.caseload.about')}</p>
      <Row>{children}</Row>
    </section>
  );
}

export function CaseloadScreen(): ReactNode {
  const { t, language } = useWords();
  const all = useStored(() => clients.all(), []);
  const open = useStored(openSessions, []) ?? [];
  const [search, setSearch] = useState('');
  const [archiveAsked, setArchiveAsked] = useState(false);
  const [adding, setAdding] = useState<'lock' | 'client'>();
  const { lock, setAside = [] } = useLockState() ?? {};
  if (!all) return <Desk title={t('clinic.caseload.title')} subtitle={t('common.loading')} back="/" />;

  const archived = all.filter((client) => client.archived).length;
  const archive = archiveAsked && archived > 0;
  const shown = findClients(all, language, search).filter((client) => client.archived === archive);
  const empty = all.length === 0;
  const samples = <SamplesButton loaded={all.some((client) => client.sample)} />;
  const add = (
    <Target look={empty ? 'accent' : 'button'} onActivate={() => setAdding(lock ? 'client' : 'lock')}>
      <Icon name="plus" />
      {t('clinic.caseload.add')}
    </Target>
  );

  return (
    <Desk
      title={t('clinic.caseload.title')}
      back="/"
      actions={
        <>
          <GoButton to={workspaceAddress('skills')} icon="grid">
            {t('clinic.skills.title')}
          </GoButton>
          {!empty && (
            <>
              {add}
              <GoButton to={workspaceAddress('group')} icon="people">
                {t('clinic.caseload.group')}
              </GoButton>
              <GoButton to={workspaceAddress('reports')} icon="print">
                {t('clinic.caseload.reports')}
              </GoButton>
            </>
          )}
          <LockButton />
        </>
      }
    >
      <MoveBanner />
      <BackupReminder />
      <SetAsideList locks={lock ? setAside.filter(wasJustSetAside) : setAside} />
      {lock && <PlainRecordsNotice lock={lock} />}
      {sharedNames(all).map((name) => (
        <p key={name} role="status" className={styles.shared}>
          {t('records.sharedName', { name })}
        </p>
      ))}
      {empty ? (
        <Welcome>
          {add}
          {samples}
          <GoButton to={workspaceAddress('data')} icon="upload">
            {t('lock.haveBackup')}
          </GoButton>
        </Welcome>
      ) : (
        <>
          <div className={styles.tools}>
            <TextField type="search" label={t('clinic.caseload.search')} value={search} onChange={setSearch} />
            {archived > 0 && (
              <Toggle
                label={t('clinic.caseload.archive', { number: archived })}
                on={archive}
                onChange={setArchiveAsked}
              />
            )}
          </div>
          <ul className={styles.cards}>
            {shown.map((client) => (
              <ClientCard key={client.id} client={client} unfinished={sessionToResume(open, client.id)} />
            ))}
          </ul>
          {shown.length === 0 && <p role="status">{t('clinic.caseload.noneFound')}</p>}
        </>
      )}
      <nav className={styles.footer} aria-label={t('clinic.caseload.more')}>
        <Row>
          <GoButton to={workspaceAddress('plans')} icon="book">
            {t('clinic.tabs.plans')}
          </GoButton>
          <GoButton to={workspaceAddress('data')} icon="lock">
            {t('data.title')}
          </GoButton>
          {!empty && <BringResultsButton />}
          {!empty && samples}
        </Row>
      </nav>
      {adding === 'lock' && (
        <LockFirstDialog onMade={() => setAdding('client')} onCancel={() => setAdding(undefined)} />
      )}
      {adding === 'client' && lock && <NewClientDialog others={all} onClose={() => setAdding(undefined)} />}
    </Desk>
  );
}
