import { useState, type ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { lock, useHasPin } from '../../lock/lock';
import { PinDialog } from '../../lock/PinDialog';
import { useSitting } from '../useSitting';

interface LeaveButtonProps {
  /** Every step is over, so there is nothing to confirm. */
  finished?: boolean;
  onStop?(): void;
}

/** The only way out of a session: a hold and a confirmation, or the PIN. */
export function LeaveButton({ finished, onStop }: LeaveButtonProps): ReactNode {
  const { t } = useWords();
  const { end, putAside } = useSitting();
  const hasPin = useHasPin();
  const [stage, setStage] = useState<'pin' | 'asking' | 'leaving'>();

  function leave(way: () => unknown): void {
    setStage('leaving');
    onStop?.();
    way();
  }
  function stay(): void {
    lock();
    setStage(undefined);
  }
  const admit = (): void => (finished ? leave(end) : setStage('asking'));

  return (
    <>
      <Target
        look={finished ? 'accent' : 'button'}
        grownUp={!hasPin}
        disabled={stage === 'leaving'}
        onActivate={() => (hasPin ? setStage('pin') : admit())}
      >
        <Icon name={hasPin ? 'lock' : 'door'} />
        {t(finished ? 'session.leave.toSummary' : 'session.leave.button')}
      </Target>
      {stage === 'pin' && <PinDialog onUnlocked={admit} onCancel={stay} />}
      {stage === 'asking' && (
        <Dialog title={t('session.leave.question')} onClose={stay}>
          <p>{t('session.leave.kept')}</p>
          <Target look="accent" onActivate={() => leave(end)}>
            <Icon name="check" />
            {t('session.leave.end')}
          </Target>
          <Target onActivate={() => leave(putAside)}>
            <Icon name="pause" />
            {t('session.leave.later')}
          </Target>
          <Target onActivate={stay}>{t('session.leave.stay')}</Target>
        </Dialog>
      )}
    </>
  );
}
