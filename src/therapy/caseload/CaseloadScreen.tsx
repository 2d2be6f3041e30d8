import { useState, type ReactNode } from 'react';
import { openSessions } from '../../storage/sessions';
import { clients, groups } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { BackupReminder } from '../data/BackupReminder';
import { MoveBanner } from '../data/MoveBanner';
import { LockButton } from '../lock/LockButton';
import { LockFirstDialog } from '../lock/LockFirstDialog';
import { PlainRecordsNotice } from '../lock/PlainRecordsNotice';
import { SetAsideList, wasJustSetAside } from '../lock/SetAsideList';
import { useDraft } from '../lock/useDraft';
import { useLockState } from '../lock/useLock';
import { BringResultsButton } from '../home-practice/BringResultsButton';
import { ArrivalsButton } from '../home-practice/mail/ArrivalsButton';
import { SamplesButton } from '../samples/SamplesButton';
import { Unsaved } from '../paper/Unsaved';
import { paperAddress, workspaceAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Caseload } from './Caseload';
import styles from './caseload.module.css';
import { sharedNames } from '../workspace/clientNames';
import { BLANK_CLIENT, NewClientDialog, type NewClient } from './NewClientDialog';
import { weekdaysInUse } from './schedule';
import { Welcome } from './Welcome';

/** The workspace's other pages, as a quiet row under the heading. Where each would take a line, they are folded. */
function Pages(): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const pages = [
    ['group', 'people', t('clinic.caseload.group')],
    ['minutes', 'clock', t('today.nav.minutes')],
    ['reports', 'print', t('clinic.caseload.reports')],
    ['skills', 'grid', t('clinic.skills.title')],
  ] as const;
  return (
    <nav className={styles.pages} aria-label={t('today.nav.label')}>
      <Target look="quiet" className={styles.unfold} aria-expanded={isOpen} onActivate={() => setOpen(!isOpen)}>
        <Icon name={isOpen ? 'up' : 'down'} />
        {t('today.nav.more')}
      </Target>
      {pages.map(([page, icon, name]) => (
        <GoButton key={page} to={workspaceAddress(page)} look="quiet" icon={icon}>
          {name}
        </GoButton>
      ))}
    </nav>
  );
}

export function CaseloadScreen(): ReactNode {
  const { t } = useWords();
  const all = useStored(() => clients.all(), []);
  const saved = useStored(() => groups.all(), []);
  const open = useStored(openSessions, []);
  const [locking, setLocking] = useState(false);
  const [newClient, setNewClient] = useDraft<NewClient | undefined>('new-client', undefined);
  const { lock, setAside = [] } = useLockState() ?? {};
  const hub = useHub();
  if (!all || !saved || !open) {
    return <Desk title={t('clinic.caseload.title')} subtitle={t('common.loading')} back="/" mark="head" />;
  }

  const empty = all.length === 0;
  const used = weekdaysInUse([...all.filter((client) => !client.archived), ...saved]);
  const samples = <SamplesButton loaded={all.some((client) => client.sample)} />;
  const add = (
    <>
      <Target
        look={empty ? 'accent' : 'button'}
        onActivate={() => (lock ? setNewClient(BLANK_CLIENT) : setLocking(true))}
      >
        <Icon name="plus" />
        {t('clinic.caseload.add')}
      </Target>
      <GoButton to={workspaceAddress('import')} icon="upload" look={empty ? 'accent' : 'button'}>
        {t(empty ? 'today.nav.importFirst' : 'today.nav.import')}
      </GoButton>
    </>
  );

  return (
    <Desk
      title={t('clinic.caseload.title')}
      back="/"
      mark="head"
      actions={
        <>
          {empty ? (
            <GoButton to={workspaceAddress('skills')} icon="grid">
              {t('clinic.skills.title')}
            </GoButton>
          ) : (
            add
          )}
          <LockButton />
        </>
      }
      tabs={!empty && <Pages />}
    >
      <MoveBanner />
      <BackupReminder />
      <ArrivalsButton />
      <Unsaved clients={all} />
      <SetAsideList locks={lock ? setAside.filter(wasJustSetAside) : setAside} />
      {lock && <PlainRecordsNotice lock={lock} />}
      {sharedNames(all).map((name) => (
        <p key={name} role="status" className={styles.shared}>
          {t('records.sharedName', { name })}
        </p>
      ))}
      {empty ? (
        <Welcome>
          <Row>
            {add}
            {samples}
          </Row>
        </Welcome>
      ) : (
        <Caseload all={all} groups={saved} open={open} used={used} />
      )}
      <nav className={styles.footer} aria-label={t('clinic.caseload.more')}>
        <Row>
          <GoButton to={workspaceAddress('plans')} icon="book">
            {t('clinic.tabs.plans')}
          </GoButton>
          <GoButton to={workspaceAddress('data')} icon="lock">
            {t('data.title')}
          </GoButton>
          {hub !== undefined && hub !== 'none' && (
            <GoButton to={workspaceAddress('sync')} icon="again">
              {t('sync.title')}
            </GoButton>
          )}
          {!empty && used.size === 0 && (
            <GoButton to={paperAddress()} icon="pencil">
              {t('today.nav.paper')}
            </GoButton>
          )}
          {!empty && <BringResultsButton />}
          {!empty && samples}
        </Row>
      </nav>
      {locking && (
        <LockFirstDialog
          onMade={() => {
            setLocking(false);
            setNewClient(BLANK_CLIENT);
          }}
          onCancel={() => setLocking(false)}
        />
      )}
      {newClient && lock && (
        <NewClientDialog
          draft={newClient}
          others={all}
          onChange={setNewClient}
          onClose={() => setNewClient(undefined)}
        />
      )}
    </Desk>
  );
}
