import { useState, type ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { ForgottenPinDialog } from './ForgottenPinDialog';
import { Keypad } from './Keypad';
import { unlock } from './lock';
import { tryCode } from './pin';
import styles from './pin.module.css';

export function PinEntry({ onUnlocked }: { onUnlocked?(): void }): ReactNode {
  const { t } = useWords();
  const [problem, setProblem] = useState<'wrong' | 'wait'>();
  const [forgotten, setForgotten] = useState(false);

  async function check(pin: string): Promise<void> {
    setProblem(undefined);
    const verdict = await tryCode('pin', pin);
    if (verdict !== 'right') return setProblem(verdict);
    unlock();
    onUnlocked?.();
  }

  return (
    <div className={styles.entry}>
      <Keypad problem={problem && t(`data.pin.${problem}`)} onEntered={(pin) => void check(pin)} />
      <Target look="quiet" onActivate={() => setForgotten(true)}>
        {t('data.pin.forgot')}
      </Target>
      {forgotten && <ForgottenPinDialog onRemoved={onUnlocked} onClose={() => setForgotten(false)} />}
    </div>
  );
}
