import { equalBytes } from '@noble/ciphers/utils.js';
import { useState, type ReactNode } from 'react';
import type { Arrival, Turned } from '../../remote/sync/arriving';
import { settle } from '../../remote/sync/control';
import { followCaseload } from '../../remote/sync/following';
import { syncStatus } from '../../remote/sync/status';
import { openCaseload } from '../../storage/place';
import { useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { KeepTyped } from '../../ui/KeepTyped';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { ProblemText } from '../data/Messages';
import styles from '../lock/lock.module.css';
import { LockGate } from '../lock/LockGate';
import { LockPage } from '../lock/LockPage';
import { MakeLock } from '../lock/MakeLock';
import { useWhenIdle } from '../lock/screenLock';
import { useDeviceName } from '../lock/useFollowSync';
import { CASELOAD, workspaceAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { isKeptOnHub } from '../workspace/useSyncStatus';
import { useTask } from '../workspace/useTask';
import { Arrived } from './Arrived';
import { JoinForm } from './JoinForm';
import { Receiving } from './Receiving';
import { RecoverForm } from './RecoverForm';

/** `another`: a different caseload is open here. */
type Stage =
  | { at: 'finding' | 'settling' | 'arrived' }
  | { at: 'another' | 'locking'; arrival: Arrival }
  | { at: 'turned'; arrival: Arrival; why: Turned | 'storage' };

type Way = 'recover' | 'join';

function Finding({ way, onFound }: { way: Way; onFound(arrival: Arrival): void }): ReactNode {
  const { t } = useWords();
  const Form = way === 'recover' ? RecoverForm : JoinForm;
  const other = way === 'recover' ? 'join' : 'recover';
  const hasHub = useHub() !== 'none';
  return (
    <>
      {hasHub ? <Form onFound={onFound} /> : <p>{t('sync.noHub')}</p>}
      <div className={styles.otherWays}>
        {hasHub && (
          <GoButton look="quiet" to={workspaceAddress(other)}>
            {t(`sync.${other}.open`)}
          </GoButton>
        )}
        <GoButton look="quiet" to={workspaceAddress('data')}>
          {t('lock.haveBackup')}
        </GoButton>
      </div>
    </>
  );
}

/**
 * Brings a synced caseload to this device. It stands outside the lock's gate, since the lock is made or replaced on the
 * way. The first and last steps, which need the device's own caseload open, have a gate of their own.
 */
export function ArrivalScreen({ way }: { way: Way }): ReactNode {
  const { t } = useWords();
  const deviceName = useDeviceName();
  const [stage, setStage] = useState<Stage>({ at: 'finding' });
  const giveUp = (): void => setStage({ at: 'finding' });
  // Whoever picked the device up could finish with a PIN of their own.
  useWhenIdle(() => 'arrival' in stage && giveUp());

  const join = useTask(async (arrival: Arrival) => {
    setStage({ at: 'settling' });
    followCaseload(() => deviceName);
    const why = await Promise.resolve(arrival)
      .then(settle)
      .catch(() => 'storage' as const);
    setStage(why ? { at: 'turned', arrival, why } : { at: 'arrived' });
  });

  function take(arrival: Arrival): void {
    const own = openCaseload();
    if (!own || !equalBytes(own.key, arrival.key)) setStage({ at: own ? 'another' : 'locking', arrival });
    else if (way === 'recover' && isKeptOnHub(syncStatus())) setStage({ at: 'arrived' });
    else join(arrival);
  }

  const page = (children: ReactNode): ReactNode => (
    <LockPage title={t(`sync.${way}.title`)} back={CASELOAD}>
      {children}
    </LockPage>
  );
  const choice = (answer: string, onAnswer: () => void): ReactNode => (
    <Row>
      <Target onActivate={giveUp}>{t('common.cancel')}</Target>
      <Target deliberate look="accent" onActivate={onAnswer}>
        {answer}
      </Target>
    </Row>
  );

  switch (stage.at) {
    case 'finding':
      return <LockGate>{page(<Finding way={way} onFound={take} />)}</LockGate>;
    case 'another':
      return page(
        <>
          <p role="status">{t('sync.arrive.another')}</p>
          {choice(t('sync.arrive.setAside'), () => setStage({ ...stage, at: 'locking' }))}
        </>,
      );
    case 'locking': {
      // The code's card comes as the device joins. With it now, the lock would start a caseload of its own.
      const { key, recovery, passphrase } = stage.arrival;
      return page(
        <>
          <MakeLock
            replaces
            from={{ key, recovery, passphrase, by: way === 'recover' ? 'recovery' : 'device' }}
            onMade={() => join(stage.arrival)}
            onCancel={giveUp}
          />
          <KeepTyped when />
        </>,
      );
    }
    case 'settling':
      return page(<Receiving />);
    case 'turned':
      return page(
        <>
          <ProblemText>{t(`sync.turned.${stage.why}`)}</ProblemText>
          {choice(t('app.tryAgain'), () => join(stage.arrival))}
        </>,
      );
    case 'arrived':
      return <LockGate>{page(<Arrived />)}</LockGate>;
  }
}
