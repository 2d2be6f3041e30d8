import type { ReactNode } from 'react';
import { ACTIVITY_IDS, MORE_LADDER_IDS } from '../../activities/ids';
import { GAME } from '../../storage/item';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { StepPicture } from '../workspace/StepPicture';
import { stepName } from '../wording/stepWords';
import styles from './plans.module.css';
import { usualStep } from '../../session/steps';

export function StepPicker({ onPick }: { onPick(activity: string): void }): ReactNode {
  const { t } = useWords();
  const picker = (ids: readonly string[]): ReactNode => (
    <div className={styles.picker}>
      {ids.map((id) => (
        <Target key={id} onActivate={() => onPick(id)}>
          <StepPicture activity={id} />
          {stepName(t, usualStep(id))}
        </Target>
      ))}
    </div>
  );
  return (
    <>
      {picker([GAME, ...ACTIVITY_IDS])}
      <h3>{t('skills.ladders')}</h3>
      {picker(MORE_LADDER_IDS)}
    </>
  );
}
