import type { ReactNode } from 'react';
import { PausedDialog } from '../../../session/screens/PausedDialog';
import type { SessionControl } from '../../../session/screens/useSession';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { LeaveButton } from './LeaveButton';
import styles from './strip.module.css';
import { COMMANDS, STRIP_KEYS } from './useStripKeys';

interface StripMenuProps {
  control: SessionControl;
  onFold(): void;
  onClose(): void;
}

export function StripMenu({ control, onFold, onClose }: StripMenuProps): ReactNode {
  const { t } = useWords();
  return (
    <PausedDialog onResume={onClose}>
      <Target onActivate={() => control.send({ kind: 'close' })}>
        <Icon name="skip" />
        {t('session.leave.step')}
      </Target>
      <LeaveButton control={control} />
      <Target
        onActivate={() => {
          onFold();
          onClose();
        }}
      >
        <Icon name="close" />
        {t('session.strip.foldAway')}
      </Target>
      <ul className={styles.keys} aria-label={t('session.strip.keys')}>
        {COMMANDS.map((command) => (
          <li key={command}>
            <kbd>{STRIP_KEYS[command].toUpperCase()}</kbd> {t(`session.strip.${command}`)}
          </li>
        ))}
      </ul>
    </PausedDialog>
  );
}
