import { useState, type ReactNode } from 'react';
import { eraseFromHub, stopSync } from '../../remote/sync/control';
import { Icon } from '../../ui/art/Icon';
import { Dialog, Question } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { ProblemText } from '../data/Messages';
import { KeyForm } from '../lock/OpenLockForm';
import { useLock } from '../lock/useLock';
import { useTask } from '../workspace/useTask';

export function StopButton(): ReactNode {
  const { t } = useWords();
  const [stage, setStage] = useState<'asking' | 'working' | 'unheard'>();
  const stop = useTask(async () => {
    const anyway = stage === 'unheard';
    setStage('working');
    const turned = await stopSync({ anyway }).catch(() => 'storage' as const);
    setStage(turned && 'unheard');
  });
  const answer = stage === 'working' ? 'lock.working' : stage === 'unheard' ? 'sync.stop.anyway' : 'sync.stop.open';
  return (
    <>
      <Target onActivate={() => setStage('asking')}>{t('sync.stop.open')}</Target>
      {stage && (
        <Question
          key={String(stage === 'unheard')}
          deliberate={stage === 'unheard'}
          title={t('sync.stop.question')}
          answer={t(answer)}
          onAnswer={stop}
          onKeep={() => setStage(undefined)}
        >
          <p>{t('sync.stop.about')}</p>
          {stage === 'unheard' && <ProblemText>{t('sync.stop.unheard')}</ProblemText>}
        </Question>
      )}
    </>
  );
}

/** It ends sync for every device, so it takes a real secret. */
export function EraseFromHubButton(): ReactNode {
  const { t } = useWords();
  const lock = useLock();
  const [stage, setStage] = useState<'asking' | 'unheard'>();
  const close = (): void => setStage(undefined);
  const erase = async (): Promise<void> => setStage((await eraseFromHub()) && 'unheard');
  return (
    <>
      <Target onActivate={() => setStage('asking')}>
        <Icon name="trash" />
        {t('sync.erase.open')}
      </Target>
      {stage && lock && (
        <Dialog title={t('sync.erase.question')} onClose={close} unsaved={false}>
          <KeyForm lock={lock} submit={t('sync.erase.open')} onKey={erase} onCancel={close}>
            <p>{t('sync.erase.about')}</p>
            {stage === 'unheard' && <ProblemText>{t('sync.turned.offline')}</ProblemText>}
          </KeyForm>
        </Dialog>
      )}
    </>
  );
}
