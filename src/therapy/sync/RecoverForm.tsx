import { useState, type ReactNode } from 'react';
import { findByCode, type Arrival, type Turned } from '../../remote/sync/arriving';
import { newcomer } from '../../remote/sync/membership';
import { readRecoveryCode } from '../../storage/lock/recoveryCode';
import { useWords } from '../../words/useWords';
import { ProblemText } from '../data/Messages';
import { LockForm } from '../lock/LockForm';
import { watchForLocking } from '../lock/screenLock';
import { useDeviceName } from '../lock/useFollowSync';
import { CodeField } from './CodeField';

/** Finds the caseload that a recovery code belongs to. */
export function RecoverForm({ onFound }: { onFound(arrival: Arrival): void }): ReactNode {
  const { t } = useWords();
  const deviceName = useDeviceName();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Turned>();

  async function find(): Promise<void> {
    const wasLocked = watchForLocking();
    setProblem(undefined);
    const found = await findByCode(typed, newcomer(deviceName));
    if (typeof found === 'string') setProblem(found);
    else if (!wasLocked()) onFound(found);
  }

  return (
    <LockForm submit={t('sync.recover.go')} onSubmit={find} isWhole={readRecoveryCode(typed) !== undefined}>
      <p>{t('sync.recover.about')}</p>
      <CodeField
        value={typed}
        isUnreadable={problem === 'notACode'}
        onChange={(text) => {
          setTyped(text);
          setProblem(undefined);
        }}
      />
      {problem && problem !== 'notACode' && <ProblemText>{t(`sync.turned.${problem}`)}</ProblemText>}
    </LockForm>
  );
}
