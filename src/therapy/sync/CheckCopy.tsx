import { useState, type ReactNode } from 'react';
import { openFollower } from '../../remote/sync/following';
import { orWarn } from '../../storage/saving';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { DoneText } from '../data/Messages';
import { useTask } from '../workspace/useTask';

/** Reads the hub's copy again, and sends what it lacks. A device never learns otherwise that what it sent was damaged there. */
export function CheckCopy(): ReactNode {
  const { t } = useWords();
  const [stage, setStage] = useState<'working' | 'done'>();
  const check = useTask(async () => {
    const { ledger, syncer } = openFollower();
    setStage('working');
    const isWhole = await orWarn(ledger.recheck().then(() => syncer?.sync()));
    setStage(isWhole ? 'done' : undefined);
  });
  return (
    <>
      <Row>
        <Target onActivate={check}>
          <Icon name="again" />
          {t(stage === 'working' ? 'lock.working' : 'sync.check.go')}
        </Target>
      </Row>
      {stage === 'done' && <DoneText>{t('sync.check.done')}</DoneText>}
    </>
  );
}
