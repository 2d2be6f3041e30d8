import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { PinEntry } from './PinEntry';

/** Asks for the PIN over another screen, and unlocks the therapist's screens. */
export function PinDialog({ onUnlocked, onCancel }: { onUnlocked(): void; onCancel(): void }): ReactNode {
  const { t } = useWords();
  return (
    <Dialog
      title={t('data.pin.enter')}
      onClose={onCancel}
      actions={<Target onActivate={onCancel}>{t('common.cancel')}</Target>}
    >
      <PinEntry onUnlocked={onUnlocked} />
    </Dialog>
  );
}
