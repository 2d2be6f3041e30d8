import { useState, type ReactNode } from 'react';
import { Icon, type IconName } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';

interface ConfirmButtonProps {
  label: string;
  icon?: IconName;
  question: string;
  onConfirm(): Promise<unknown>;
}

/** A button for what cannot be undone. */
export function ConfirmButton({ label, icon, question, onConfirm }: ConfirmButtonProps): ReactNode {
  const { t } = useWords();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Target onActivate={() => setAsking(true)}>
        {icon && <Icon name={icon} />}
        {label}
      </Target>
      {asking && (
        <Dialog
          title={label}
          onClose={close}
          actions={
            <>
              <Target look="accent" onActivate={close}>
                {t('common.cancel')}
              </Target>
              <Target onActivate={() => void onConfirm().then(close)}>{label}</Target>
            </>
          }
        >
          <p style={{ overflowWrap: 'anywhere' }}>{question}</p>
        </Dialog>
      )}
    </>
  );
}
