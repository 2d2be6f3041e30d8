import { useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import type { Lock } from '../../storage/lock/locks';
import { startAfresh } from '../../storage/lock/opening';
import { pinOf } from '../../storage/lock/secrets';
import { orWarn } from '../../storage/saving';
import { knownHub } from '../../ui/hubInfo';
import { useWords } from '../../words/useWords';
import { ClientPicture } from '../workspace/ClientPicture';
import styles from './lock.module.css';
import { LockPage } from './LockPage';
import { OpenLockForm } from './OpenLockForm';
import { PinEntry } from './PinEntry';
import { PIN_TRIES, pinTriesLeft } from './screenLock';
import { SetAsideList } from './SetAsideList';
import { StartAfreshButton } from './StartAfreshButton';

interface LockScreenProps {
  lock: Lock;
  /** The key is in memory, so the PIN is enough. */
  hasKey: boolean;
  /** A client may be the one who is looking. */
  inSession?: boolean;
  setAside: readonly Lock[];
}

export function LockScreen({ lock, hasKey, inSession, setAside }: LockScreenProps): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  const [pinWanted, setPinWanted] = useState(hasKey);
  const afresh = `${t('lock.afresh.about')} ${knownHub() ? t('sync.afresh') : ''}`;
  if (pinWanted && hasKey && pinOf(lock)) {
    return (
      <LockPage title={t('lock.pin.enter')}>
        <PinEntry lock={lock} onForgotten={() => setPinWanted(false)} />
      </LockPage>
    );
  }
  return (
    <LockPage title={t('lock.open.title')}>
      <OpenLockForm
        key={lock.id}
        lock={lock}
        lastResort={<StartAfreshButton about={afresh} onStart={() => void orWarn(startAfresh())} />}
      >
        <div className={styles.greeting}>
          <ClientPicture picture={look === 'playful' ? 'hen-0' : 'tile-5'} />
          <p>{t(inSession ? 'lock.open.inSession' : 'lock.open.about')}</p>
        </div>
        {pinTriesLeft() === 0 && <p role="status">{t('lock.pin.dropped', { tries: PIN_TRIES })}</p>}
        {lock.filling && <p role="status">{t('lock.open.unfinished')}</p>}
      </OpenLockForm>
      <SetAsideList locks={setAside} />
    </LockPage>
  );
}
