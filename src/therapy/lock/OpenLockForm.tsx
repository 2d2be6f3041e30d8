import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Lock } from '../../storage/lock/locks';
import { checkKey, openLock } from '../../storage/lock/opening';
import { canUsePasskeys, unwrapByPasskey } from '../../storage/lock/passkey';
import { changeSecret } from '../../storage/lock/secrets';
import type { Unwrapped } from '../../storage/lock/wraps';
import { unwrapKey } from '../../storage/lock/wrapsInWorker';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { Encrypting } from './Encrypting';
import styles from './lock.module.css';
import { NewPassphraseForm } from './NewPassphraseForm';
import { RescueButton } from './RescueButton';
import { unlockScreens, useWhenIdle, watchForLocking } from './screenLock';
import { SecretForm } from './SecretForm';

type Rest = Omit<ComponentProps<typeof SecretForm>, 'onTyped' | 'onPasskey'>;

/** Asks for any of a lock's secrets, and gives its key. */
export function KeyForm({ lock, onKey, ...form }: { lock: Lock; onKey(opened: Unwrapped): unknown } & Rest): ReactNode {
  async function take(unwrapping: Promise<Unwrapped>): Promise<void> {
    const wasLocked = watchForLocking();
    const opened = await unwrapping;
    await checkKey(lock, opened.key);
    if (!wasLocked()) await onKey(opened);
  }
  const passkey = canUsePasskeys() ? lock.passkey : undefined;
  return (
    <SecretForm
      {...form}
      onTyped={(typed) => take(unwrapKey(lock, typed))}
      onPasskey={passkey && (() => take(unwrapByPasskey(passkey)))}
    />
  );
}

/** Opens a caseload and its screens. Whoever needed the recovery code is offered a new passphrase. */
export function OpenLockForm({ lock, onOpened, ...form }: { lock: Lock; onOpened?(): void } & Rest): ReactNode {
  const { t } = useWords();
  const [share, setShare] = useState<number>();
  const [recovered, setRecovered] = useState<Uint8Array>();
  /** The key of a caseload that could not be filled. */
  const [stuck, setStuck] = useState<Uint8Array>();

  useWhenIdle(() => {
    setRecovered(undefined);
    setStuck(undefined);
  });

  async function open(key: Uint8Array, newPassphrase?: string): Promise<void> {
    const wasLocked = watchForLocking();
    if (newPassphrase) await changeSecret({ id: lock.id, key }, 'passphrase', newPassphrase);
    try {
      await openLock(lock, key, setShare);
    } catch (error) {
      if (lock.filling) setStuck(key);
      throw error;
    } finally {
      setShare(undefined);
    }
    if (wasLocked()) return;
    unlockScreens();
    onOpened?.();
  }

  const asking = recovered ? (
    <>
      <NewPassphraseForm
        submit={t('lock.change.savePassphrase')}
        onChosen={(passphrase) => open(recovered, passphrase)}
      >
        <p>{t('lock.open.recovered')}</p>
      </NewPassphraseForm>
      <div className={styles.otherWays}>
        <Target look="quiet" onActivate={() => void open(recovered).catch(() => setRecovered(undefined))}>
          {t('lock.open.keepPassphrase')}
        </Target>
      </div>
    </>
  ) : (
    <KeyForm {...form} lock={lock} onKey={({ key, by }) => (by === 'recovery' ? setRecovered(key) : open(key))} />
  );
  return (
    <>
      {share !== undefined && <Encrypting share={share} />}
      {/* The form stays, to say so if the work fails. */}
      <div className={styles.form} hidden={share !== undefined}>
        {asking}
        {stuck && <RescueButton lock={{ ...lock, key: stuck }} />}
      </div>
    </>
  );
}
