import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { RestButton } from '../../../ui/input/RestButton';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { NO_SEAT } from '../../match/view';
import type { Company } from '../company';
import type { MenuControls } from './PauseMenu';
import styles from './Playing.module.css';

interface CornerProps {
  /** How many buttons fit. */
  room: number;
  controls: MenuControls;
  onPause(): void;
  onRepeat(): void;
  onSkip: (() => void) | undefined;
  shortcut: Company['shortcut'];
}

/** Pause, and as many of its menu's most used buttons as fit. The corner is no part of the stage. */
export function Corner({ room, controls, onPause, onRepeat, onSkip, shortcut }: CornerProps): ReactNode {
  const { t } = useWords();
  const { input, size, speech } = useSettings();
  const { resting, onRest } = controls;
  const button = (icon: IconName, label: string, act?: (method: InputMethod) => void, hotkey?: string): ReactNode => (
    <Target
      key={icon}
      look={shortcut?.urgent && icon === shortcut.icon ? 'roundAccent' : 'round'}
      label={label}
      title={label}
      hotkey={hotkey}
      disabled={!act}
      onActivate={(method) => act?.(method)}
    >
      <Icon name={icon} />
    </Target>
  );
  const plays = controls.view.seat !== NO_SEAT;
  const buttons = [
    // With room for one button, the way out of a rest takes the place of Pause.
    !(room === 1 && resting) && button('pause', t('common.pause'), onPause, 'Escape'),
    input === 'dwell' && <RestButton key="rest" state={[resting, onRest]} />,
    onSkip && button('skip', t('game.lesson.skip'), onSkip),
    shortcut && button(shortcut.icon, shortcut.label, shortcut.onActivate),
    plays && button('undo', t('game.takeBack'), controls.onTakeBack),
    plays && size !== 'standard' && speech === 'on' && button('speaker', t('game.repeat'), onRepeat),
    plays && button('sort', t(`game.sort.${controls.order}`), controls.onSort),
  ];
  const crowdedOut = room <= (input === 'dwell' ? 2 : 1);
  return (
    <div className={styles.corner}>
      {buttons.filter(Boolean).slice(0, room)}
      {shortcut?.urgent && crowdedOut && (
        <span className={styles.badge} role="img" aria-label={shortcut.label}>
          <Icon name={shortcut.icon} />
        </span>
      )}
    </div>
  );
}
