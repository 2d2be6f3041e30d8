import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';

/** A client's Pause, which has no way out of the session. */
export function PausedDialog({ onResume }: { onResume(): void }): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t('runner.paused')} onClose={onResume}>
      <Target look="accent" onActivate={onResume}>
        <Icon name="play" />
        {t('common.resume')}
      </Target>
    </Dialog>
  );
}
