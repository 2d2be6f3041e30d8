import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { useSitting } from '../useSitting';
import { LeaveButton } from './LeaveButton';
import type { StripProps } from './Strip';
import styles from './strip.module.css';
import { COMMANDS, STRIP_KEYS } from './useStripKeys';

type StripMenuProps = Pick<StripProps, 'onStop' | 'onEndStep'> & { onClose(): void };

export function StripMenu({ onStop, onEndStep, onClose }: StripMenuProps): ReactNode {
  const { t } = useWords();
  const { setFolded } = useSitting();
  return (
    <Dialog title={t('runner.paused')} onClose={onClose}>
      <Target look="accent" onActivate={onClose}>
        <Icon name="play" />
        {t('common.resume')}
      </Target>
      <Target
        onActivate={() => {
          onStop();
          onEndStep();
        }}
      >
        <Icon name="skip" />
        {t('session.leave.step')}
      </Target>
      <LeaveButton onStop={onStop} />
      <Target
        onActivate={() => {
          setFolded(true);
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
    </Dialog>
  );
}
