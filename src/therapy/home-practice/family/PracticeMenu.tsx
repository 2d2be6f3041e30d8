import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';

interface PracticeMenuProps {
  onResume(): void;
  onLeave(): void;
  children?: ReactNode;
}

export function PracticeMenu({ onResume, onLeave, children }: PracticeMenuProps): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t('runner.paused')} onClose={onResume}>
      <Target look="accent" onActivate={onResume}>
        <Icon name="play" />
        {t('common.resume')}
      </Target>
      {children}
      <Target onActivate={onLeave}>
        <Icon name="back" />
        {t('practice.family.toPlan')}
      </Target>
    </Dialog>
  );
}
