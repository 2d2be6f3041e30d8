import { useState, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { useWords } from '../../words/useWords';
import { Icon } from '../art/Icon';
import { Target } from './Target';

interface RestButtonProps {
  className?: string;
  /** For a screen that has another way to begin a rest. */
  state?: readonly [resting: boolean, setResting: (resting: boolean) => void];
}

/** Lets someone who chooses by dwelling look over the board without choosing. Others do not see the button. */
export function RestButton({ className, state }: RestButtonProps): ReactNode {
  const { t } = useWords();
  const { input } = useSettings();
  const own = useState(false);
  const [resting, setResting] = state ?? own;
  if (input !== 'dwell') return null;
  return (
    <Target
      data-rest=""
      className={className}
      look={resting ? 'roundAccent' : 'round'}
      label={t('input.say.rest')}
      selected={resting}
      onActivate={() => setResting(!resting)}
    >
      <Icon name={resting ? 'ban' : 'eye'} />
    </Target>
  );
}
