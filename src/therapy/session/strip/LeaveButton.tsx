import { useState, type ReactNode } from 'react';
import type { SessionControl } from '../../../session/screens/useSession';
import type { OpenSession } from '../../../session/session';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { takeBack } from '../../lock/handOver';
import { lockScreens } from '../../lock/screenLock';
import { UnlockDialog } from '../../lock/UnlockDialog';
import { useLock } from '../../lock/useLock';
import { CASELOAD, summaryAddress } from '../../workspace/addresses';
import { setTabSession } from '../resuming';

/** The summary of the first seat that recorded anything. Even with nothing recorded there are minutes to confirm. */
function addressAfter({ seats }: OpenSession): string {
  const shown = seats.find(({ record, items }) => items.length > 0 || record.quickNotes.length > 0);
  return summaryAddress((shown ?? seats[0]).record.id);
}

interface LeaveButtonProps {
  control: SessionControl;
  /** Every step is over, so there is nothing to confirm. */
  finished?: boolean;
}

/** The only way out of a session: the PIN, or with only samples a hold and a confirmation. */
export function LeaveButton({ control, finished }: LeaveButtonProps): ReactNode {
  const { t } = useWords();
  const lock = useLock();
  const [stage, setStage] = useState<'pin' | 'asking' | 'leaving'>();

  function leave(kind: 'end' | 'leave'): void {
    setStage('leaving');
    const left = control.send({ kind });
    if (kind === 'end') setTabSession(null);
    takeBack();
    goTo(kind === 'end' ? addressAfter(left) : CASELOAD, { replace: true });
  }
  function stay(): void {
    lockScreens();
    setStage(undefined);
  }
  const admit = (): void => (finished ? leave('end') : setStage('asking'));

  return (
    <>
      <Target
        look={finished ? 'accent' : 'button'}
        grownUp={!lock}
        disabled={stage === 'leaving'}
        onActivate={() => (lock ? setStage('pin') : admit())}
      >
        <Icon name={lock ? 'lock' : 'door'} />
        {t(finished ? 'session.leave.toSummary' : 'session.leave.button')}
      </Target>
      {stage === 'pin' && lock && <UnlockDialog lock={lock} onUnlocked={admit} onCancel={stay} />}
      {stage === 'asking' && (
        <Dialog
          title={t('session.leave.question')}
          onClose={stay}
          actions={<Target onActivate={stay}>{t('session.leave.stay')}</Target>}
        >
          <p>{t('session.leave.kept')}</p>
          <Target look="accent" onActivate={() => leave('end')}>
            <Icon name="check" />
            {t('session.leave.end')}
          </Target>
          <Target onActivate={() => leave('leave')}>
            <Icon name="pause" />
            {t('session.leave.later')}
          </Target>
        </Dialog>
      )}
    </>
  );
}
