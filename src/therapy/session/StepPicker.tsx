import type { ReactNode } from 'react';
import { ACTIVITY_IDS, LADDER_IDS, STRAND_IDS, type LadderSkill } from '../../activities/ids';
import type { OwnGoal } from '../../session/session';
import { GAME, OWN, PATH } from '../../storage/item';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { StepPicture } from '../workspace/StepPicture';
import { stepName } from '../wording/stepWords';
import styles from './StepPicker.module.css';
import { usualStep } from '../../session/steps';

interface StepPickerProps {
  /** The therapist's own goals, if a step for them is to be offered. A plan for anyone has an empty list. */
  goals?: readonly OwnGoal[];
  offers?(activity: string): boolean;
  onPick(activity: string): void;
}

export function StepPicker({ goals, offers = () => true, onPick }: StepPickerProps): ReactNode {
  const { t } = useWords();
  const picker = (named: readonly (readonly [id: string, name: string])[]): ReactNode => (
    <div className={styles.picker}>
      {named
        .filter(([id]) => offers(id))
        .map(([id, name]) => (
          <Target key={id} onActivate={() => onPick(id)}>
            <StepPicture activity={id} />
            {name}
          </Target>
        ))}
    </div>
  );
  const own = [OWN, ...(goals && goals.length > 1 ? goals.map(({ activity }) => activity) : [])];
  return (
    <>
      {goals && (
        <>
          {picker(own.map((id) => [id, stepName(t, usualStep(id), goals)]))}
          <h3>{t('tally.dominoes')}</h3>
        </>
      )}
      {picker([GAME, ...ACTIVITY_IDS].map((id) => [id, stepName(t, usualStep(id))]))}
      <h3>{t('skills.ladders')}</h3>
      {picker(Object.entries(LADDER_IDS).map(([skill, id]) => [id, t(`runner.skills.${skill as LadderSkill}`)]))}
      <h3>{t('skills.path.group')}</h3>
      {picker([PATH, ...Object.values(STRAND_IDS)].map((id) => [id, stepName(t, usualStep(id))]))}
    </>
  );
}
