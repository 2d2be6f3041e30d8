import type { ReactNode } from 'react';
import { ACTIVITY_IDS, LADDER_IDS, STRAND_IDS, type LadderSkill } from '../../activities/ids';
import { GAME, PATH } from '../../storage/item';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { StepPicture } from '../workspace/StepPicture';
import { stepName } from '../wording/stepWords';
import styles from './plans.module.css';
import { usualStep } from '../../session/steps';

export function StepPicker({ onPick }: { onPick(activity: string): void }): ReactNode {
  const { t } = useWords();
  const picker = (named: readonly (readonly [id: string, name: string])[]): ReactNode => (
    <div className={styles.picker}>
      {named.map(([id, name]) => (
        <Target key={id} onActivate={() => onPick(id)}>
          <StepPicture activity={id} />
          {name}
        </Target>
      ))}
    </div>
  );
  return (
    <>
      {picker([GAME, ...ACTIVITY_IDS].map((id) => [id, stepName(t, usualStep(id))]))}
      <h3>{t('skills.ladders')}</h3>
      {picker(Object.entries(LADDER_IDS).map(([skill, id]) => [id, t(`runner.skills.${skill as LadderSkill}`)]))}
      <h3>{t('skills.path.group')}</h3>
      {picker([PATH, ...Object.values(STRAND_IDS)].map((id) => [id, stepName(t, usualStep(id))]))}
    </>
  );
}
