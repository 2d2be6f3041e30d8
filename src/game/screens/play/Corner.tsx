import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { RestButton } from '../../../ui/input/RestButton';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import type { MenuControls } from './PauseMenu';
import styles from './Playing.module.css';

interface CornerProps {
  /** How many buttons fit. */
  room: number;
  controls: MenuControls;
  onPause(): void;
  onRepeat(): void;
  onSkip: (() => void) | undefined;
}

/** Pause, and as many of its menu's most used buttons as fit. The corner is no part of the stage. */
export function Corner({ room, controls, onPause, onRepeat, onSkip }: CornerProps): ReactNode {
  const { t } = useWords();
  const { input, size, speech } = useSettings();
  const { resting, onRest } = controls;
  const button = (icon: IconName, label: string, act?: (method: InputMethod) => void, hotkey?: string): ReactNode => (
    <Target
      key={icon}
      look="round"
      label={label}
      title={label}
      hotkey={hotkey}
      disabled={!act}
      onActivate={(method) => act?.(method)}
    >
      <Icon name={icon} />
    </Target>
  );
  const buttons = [
    // With room for one button, the way out of a rest takes the place of Pause.
    !(room === 1 && resting) && button('pause', t('common.pause'), onPause, 'Escape'),
    input === 'dwell' && <RestButton key="rest" state={[resting, onRest]} />,
    onSkip && button('skip', t('game.lesson.skip'), onSkip),
    button('undo', t('game.takeBack'), controls.onTakeBack),
    size !== 'standard' && speech === 'on' && button('speaker', t('game.repeat'), onRepeat),
    button('sort', t(`game.sort.${controls.order}`), controls.onSort),
  ];
  return <div className={styles.corner}>{buttons.filter(Boolean).slice(0, room)}</div>;
}
