import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { lock, useHasPin } from './lock';

export function LockButton(): ReactNode {
  const { t } = useWords();
  if (!useHasPin()) return null;
  return (
    <Target onActivate={lock}>
      <Icon name="lock" />
      {t('data.pin.lock')}
    </Target>
  );
}
