import { useState, type ReactNode } from 'react';
import type { Card } from '../../storage/lock/identity';
import { makeLock, startAfresh } from '../../storage/lock/opening';
import { rescueOf } from '../../storage/lock/rescue';
import { newKey } from '../../storage/lock/seal';
import type { Unwrapped, Wraps } from '../../storage/lock/wraps';
import { wrapKey } from '../../storage/lock/wrapsInWorker';
import { Target } from '../../ui/input/Target';
import { askToPersist } from '../../ui/install/persist';
import { useWords } from '../../words/useWords';
import { useTask } from '../workspace/useTask';
import { Encrypting } from './Encrypting';
import styles from './lock.module.css';
import { LockForm } from './LockForm';
import { NewCodeForm } from './NewCodeForm';
import { NewPassphraseForm } from './NewPassphraseForm';
import { NewPinForm } from './NewPinForm';
import { IDLE_MINUTES, unlockScreens, watchForLocking } from './screenLock';

type Step = keyof Wraps | 'pin';

/** The lock of a backup or of a synced caseload. Keeping it keeps her recovery sheet good. */
export interface KeptLock extends Partial<Wraps> {
  key: Uint8Array;
  by?: Unwrapped['by'] | 'device';
  rescue?: Card;
}

interface MakeLockProps {
  from?: KeptLock;
  /** A caseload that is in use is set aside for this one, at the last step. */
  replaces?: boolean;
  /** The PIN from before the lock, which she keeps. */
  pin?: string;
  withoutOldPin?: boolean;
  /** `begun`: leaving would lose an answer. `working`: the lock can no longer be cancelled. */
  onStage?(stage: 'begun' | 'working'): void;
  onMade?(): void;
  onCancel?(): void;
}

function firstSteps(from: KeptLock | undefined, pin: string | undefined): Step[] {
  const secrets: Step[] = from ? (from.by === 'recovery' ? ['passphrase'] : []) : ['passphrase', 'recovery'];
  return pin ? secrets : [...secrets, 'pin'];
}

/** Nothing is stored until the last step, so leaving halfway changes nothing. */
export function MakeLock(props: MakeLockProps): ReactNode {
  const { from, replaces, pin: keptPin, withoutOldPin, onStage, onMade, onCancel } = props;
  const { t } = useWords();
  const [key] = useState(() => from?.key ?? newKey());
  const [{ at, ...chosen }, setChosen] = useState<{ at: number; pin?: string; rescue?: Card } & Partial<Wraps>>({
    at: 0,
    pin: keptPin,
    passphrase: from?.passphrase,
    recovery: from?.recovery,
    rescue: from?.rescue,
  });
  const [share, setShare] = useState<number>();
  const [steps, setSteps] = useState(() => firstSteps(from, keptPin));

  const finish = useTask(async ({ passphrase, recovery, pin, rescue }: typeof chosen) => {
    if (!passphrase || !recovery) return;
    setShare(0);
    onStage?.('working');
    void askToPersist();
    // The screen that asked for the lock must stay as the lock appears.
    unlockScreens();
    const made = await Promise.resolve(replaces && startAfresh())
      .then(() => makeLock({ key, passphrase, recovery }, { pin, withoutOldPin, rescue }, setShare))
      .catch(() => false);
    setShare(undefined);
    onStage?.('begun');
    if (made) onMade?.();
  });

  function take(more: Partial<typeof chosen>): void {
    setChosen({ ...chosen, ...more, at: at + 1 });
    onStage?.('begun');
    if (at + 1 === steps.length) finish({ ...chosen, ...more });
  }
  const wrapBy = (which: keyof Wraps) => async (secret: string) => {
    const wasLocked = watchForLocking();
    const wrapped = await wrapKey(key, which, secret);
    if (!wasLocked()) take({ [which]: wrapped, ...(which === 'recovery' && { rescue: rescueOf(secret) }) });
  };

  if (share !== undefined) return <Encrypting share={share} />;
  const step = steps[at];
  if (!step) {
    return (
      <LockForm submit={t('app.tryAgain')} onSubmit={() => finish(chosen)} onCancel={onCancel}>
        <p className={styles.problem} role="alert">
          {t('lock.failed')}
        </p>
      </LockForm>
    );
  }

  const intro = (
    <>
      <h3 className={styles.step}>
        {t(`lock.make.${step}.title`)}
        {steps.length > 1 && <span>{t('lock.make.step', { step: at + 1, steps: steps.length })}</span>}
      </h3>
      <p>
        {t(from && step === 'passphrase' ? 'lock.make.keptCode' : `lock.make.${step}.about`, { minutes: IDLE_MINUTES })}
      </p>
      {from?.by === 'device' && <p>{t('sync.join.keptLock')}</p>}
      {/* A backup can be older than her sheet, and its code was not asked for. */}
      {from && from.by !== 'device' && steps.length === 1 && (
        <div className={styles.aside}>
          <p>{t('lock.make.keptLock')}</p>
          <Target onActivate={() => setSteps(['recovery', 'pin'])}>{t('lock.make.noSheet')}</Target>
        </div>
      )}
    </>
  );
  const form = {
    submit: t(at + 1 === steps.length ? 'lock.make.finish' : 'lock.make.next'),
    onCancel,
    children: intro,
  };
  if (step === 'passphrase') return <NewPassphraseForm {...form} onChosen={wrapBy('passphrase')} />;
  if (step === 'recovery') return <NewCodeForm {...form} onKept={wrapBy('recovery')} />;
  return <NewPinForm {...form} onChosen={(pin) => take({ pin })} />;
}
