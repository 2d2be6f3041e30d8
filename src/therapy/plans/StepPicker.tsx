import type { ReactNode } from 'react';
import { ACTIVITY_IDS } from '../../activities/ids';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { StepPicture } from '../home-practice/StepPicture';
import { GAME, stepName } from '../home-practice/stepWords';
import styles from './plans.module.css';
import { usualStep } from './steps';

export function StepPicker({ onPick }: { onPick(activity: string): void }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.picker}>
      {[GAME, ...ACTIVITY_IDS].map((id) => (
        <Target key={id} onActivate={() => onPick(id)}>
          <StepPicture activity={id} />
          {stepName(t, usualStep(id))}
        </Target>
      ))}
    </div>
  );
}
