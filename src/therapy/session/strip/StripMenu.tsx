import type { ReactNode } from 'react';
import { isTallying } from '../../../session/advance';
import { isOnPath } from '../../../session/pathStep';
import { PausedDialog } from '../../../session/screens/PausedDialog';
import type { SessionControl } from '../../../session/screens/useSession';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { LeaveButton } from './LeaveButton';
import { NEXT_KEY } from '../tally/useNextKey';
import styles from './strip.module.css';
import { COMMANDS, STRIP_KEYS, type Command } from './useStripKeys';

/** The path sets its own levels, and her own goals have none, so these keys do nothing there. */
const GRADING: readonly Command[] = ['easier', 'dials', 'harder'];

const COLUMN_KEYS = [
  ['1, 2, 3…', 'keys.buttons'],
  [NEXT_KEY, 'keys.next'],
  ['U', 'undo'],
] as const;

interface StripMenuProps {
  control: SessionControl;
  onFold(): void;
  onClose(): void;
}

export function StripMenu({ control, onFold, onClose }: StripMenuProps): ReactNode {
  const { t } = useWords();
  const { session } = control;
  const tallying = isTallying(session);
  const hasColumns = tallying || (session.step?.run?.medium === 'tiles' && session.seats.length > 1);
  const idle = [...(tallying || isOnPath(session) ? GRADING : []), tallying && 'dontCount', hasColumns && 'skip'];
  const keys = [
    ...(hasColumns ? COLUMN_KEYS.map(([key, name]) => [key, t(`tally.${name}`)]) : []),
    ...COMMANDS.filter((command) => !idle.includes(command)).map((command) => [
      STRIP_KEYS[command].toUpperCase(),
      t(`session.strip.${command}`),
    ]),
  ];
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
        {keys.map(([key, does]) => (
          <li key={key}>
            <kbd>{key}</kbd> {does}
          </li>
        ))}
      </ul>
    </PausedDialog>
  );
}
