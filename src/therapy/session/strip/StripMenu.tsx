import type { ReactNode } from 'react';
import { isOnPath } from '../../../session/pathStep';
import { PausedDialog } from '../../../session/screens/PausedDialog';
import type { SessionControl } from '../../../session/screens/useSession';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { LeaveButton } from './LeaveButton';
import styles from './strip.module.css';
import { COMMANDS, STRIP_KEYS, type Command } from './useStripKeys';

/** The path sets its own levels, so these keys do nothing there. */
const GRADING: readonly Command[] = ['easier', 'dials', 'harder'];

interface StripMenuProps {
  control: SessionControl;
  onFold(): void;
  onClose(): void;
}

export function StripMenu({ control, onFold, onClose }: StripMenuProps): ReactNode {
  const { t } = useWords();
  const commands = COMMANDS.filter((command) => !(isOnPath(control.session) && GRADING.includes(command)));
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
        {commands.map((command) => (
          <li key={command}>
            <kbd>{STRIP_KEYS[command].toUpperCase()}</kbd> {t(`session.strip.${command}`)}
          </li>
        ))}
      </ul>
    </PausedDialog>
  );
}
