import { useState, type ReactNode } from 'react';
import { canUsePasskeys } from '../../storage/lock/passkey';
import { newRecoveryCode } from '../../storage/lock/recoveryCode';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { Aside, Panel } from '../workspace/Panel';
import { useSyncing } from '../workspace/useSyncStatus';
import { ChangeLockDialog, type LockChange } from './ChangeLockDialog';
import styles from './lock.module.css';
import { LockFirstDialog } from './LockFirstDialog';
import { IDLE_MINUTES } from './screenLock';
import { SetAsideList } from './SetAsideList';
import { useDraft } from './useDraft';
import { useLockState } from './useLock';

export function LockPanel(): ReactNode {
  const { t, language } = useWords();
  const { lock, setAside = [] } = useLockState() ?? {};
  // The screens may lock while she is at the printer. The same code is there again afterwards.
  const [{ change, code }, setChange] = useDraft<{ change?: LockChange; code?: string }>('lock-change', {});
  const [making, setMaking] = useState(false);
  const [done, setDone] = useState<LockChange>();
  const isSynced = useSyncing() !== undefined;
  const close = (): void => setChange({});
  const passkey: LockChange[] = lock?.passkey ? ['noPasskey'] : canUsePasskeys() ? ['passkey'] : [];

  return (
    <Panel title={t(lock ? 'lock.panel.on' : 'lock.panel.off')}>
      <p>{t(lock ? 'lock.panel.about' : 'lock.panel.aboutOff', { minutes: IDLE_MINUTES })}</p>
      {isSynced && <p>{t('sync.changes.whose')}</p>}
      <Row>
        {lock ? (
          (['pin', 'passphrase', 'recovery', ...passkey] as const).map((what) => (
            <Target
              key={what}
              onActivate={() => {
                setDone(undefined);
                setChange({ change: what, code: what === 'recovery' ? newRecoveryCode(language) : undefined });
              }}
            >
              {t(`lock.change.${what}`)}
            </Target>
          ))
        ) : (
          <Target onActivate={() => setMaking(true)}>{t('lock.panel.make')}</Target>
        )}
      </Row>
      {lock && passkey.length === 0 && <Aside>{t('lock.panel.noPasskeys')}</Aside>}
      {lock && done && (
        <p className={styles.done} role="status">
          {t(`lock.changed.${done}`)}
        </p>
      )}
      <SetAsideList locks={setAside} />
      {making && <LockFirstDialog onMade={() => setMaking(false)} onCancel={() => setMaking(false)} />}
      {lock && change && (
        <ChangeLockDialog
          lock={lock}
          change={change}
          code={code}
          onCancel={close}
          onDone={() => {
            setDone(change);
            close();
          }}
        />
      )}
    </Panel>
  );
}
