import { useState, type ReactNode } from 'react';
import type { Lock } from '../../storage/lock/locks';
import { addPasskey, changePin, changeSecret, removePasskey } from '../../storage/lock/secrets';
import type { Caseload } from '../../storage/place';
import { orWarn } from '../../storage/saving';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../words/useWords';
import { useSyncing } from '../workspace/useSyncStatus';
import styles from './lock.module.css';
import { LockForm } from './LockForm';
import { NewCodeForm } from './NewCodeForm';
import { NewPassphraseForm } from './NewPassphraseForm';
import { NewPinForm } from './NewPinForm';
import { KeyForm } from './OpenLockForm';

export type LockChange = 'passphrase' | 'recovery' | 'pin' | 'passkey' | 'noPasskey';

interface ChangeProps {
  change: LockChange;
  /** The new recovery code, for that change. */
  code?: string;
  onDone(): void;
  onCancel(): void;
}

function PasskeyForm({
  caseload,
  onDone,
  onCancel,
}: { caseload: Caseload } & Omit<ChangeProps, 'change' | 'code'>): ReactNode {
  const { t } = useWords();
  const [refused, setRefused] = useState(false);
  const add = (): Promise<void> => addPasskey(caseload, t('app.name')).then(onDone, () => setRefused(true));
  return (
    <LockForm submit={t('lock.change.passkey')} onSubmit={add} onCancel={onCancel}>
      <p>{t('lock.change.aboutPasskey')}</p>
      {refused && (
        <p className={styles.problem} role="alert">
          {t('lock.change.passkeyRefused')}
        </p>
      )}
    </LockForm>
  );
}

function Change({ caseload, change, code, onDone, onCancel }: { caseload: Caseload } & ChangeProps): ReactNode {
  const { t } = useWords();
  const isSynced = useSyncing() !== undefined;
  if (change === 'passkey') return <PasskeyForm caseload={caseload} onDone={onDone} onCancel={onCancel} />;
  if (change === 'pin') {
    const save = (pin: string): void => void orWarn(changePin(caseload, pin).then(onDone));
    return <NewPinForm onChosen={save} onCancel={onCancel} />;
  }
  if (change === 'noPasskey') {
    return (
      <LockForm
        submit={t('lock.change.noPasskey')}
        onSubmit={() => removePasskey(caseload).then(onDone)}
        onCancel={onCancel}
      >
        <p>{t('lock.change.aboutNoPasskey')}</p>
      </LockForm>
    );
  }
  const save = (secret: string): Promise<void> => changeSecret(caseload, change, secret).then(onDone);
  return change === 'passphrase' ? (
    <NewPassphraseForm submit={t('lock.change.savePassphrase')} onChosen={save} onCancel={onCancel} />
  ) : (
    <NewCodeForm code={code} submit={t('lock.change.saveCode')} onKept={save} onCancel={onCancel}>
      <p>
        {t('lock.change.aboutCode')} {isSynced && t('sync.changes.code')}
      </p>
    </NewCodeForm>
  );
}

/** Every change takes one of the real secrets first, so that someone who saw the PIN cannot lock her out. */
export function ChangeLockDialog({ lock, ...props }: { lock: Lock } & ChangeProps): ReactNode {
  const { t } = useWords();
  const [key, setKey] = useState<Uint8Array>();
  return (
    <Dialog title={t(`lock.change.${props.change}`)} onClose={props.onCancel}>
      {key ? (
        <Change caseload={{ id: lock.id, key }} {...props} />
      ) : (
        <KeyForm
          lock={lock}
          submit={t('lock.make.next')}
          onKey={(opened) => setKey(opened.key)}
          onCancel={props.onCancel}
        >
          <p>{t('lock.change.prove')}</p>
        </KeyForm>
      )}
    </Dialog>
  );
}
