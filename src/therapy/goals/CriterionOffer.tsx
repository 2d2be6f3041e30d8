import type { ReactNode } from 'react';
import type { GoalParts } from '../../storage/goal';
import type { OwnMeasure } from '../../storage/measures';
import { ownGoal } from '../../storage/ownGoal';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { aimText, oftenText } from '../wording/goalText';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import styles from './goals.module.css';
import { wordedCriterion, type WordedCriterion } from './wordedCriterion';

interface CriterionOfferProps {
  goal: Pick<GoalParts, 'wording' | 'from' | 'by'> & Partial<Pick<GoalParts, 'needed' | 'outOf'>>;
  /** The measure, where it is settled. */
  only: OwnMeasure | undefined;
  /** How many sessions count by their trials, where the offer is saved at once. */
  tallied?: number;
  onAccept(parts: WordedCriterion): void;
}

/** The criterion that a goal's wording states, if it plainly does. It holds only once the therapist accepts it. */
export function CriterionOffer({ goal, only, tallied = 0, onAccept }: CriterionOfferProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const worded = wordedCriterion(goal.wording ?? '', only);
  if (!worded) return null;
  const { by, ...undated } = worded;
  const parts: WordedCriterion = by && !goal.by && by >= (goal.from ?? localDay()) ? worded : undated;
  const blank = ownGoal('', '');
  const after = { ...blank, needed: goal.needed ?? blank.needed, outOf: goal.outOf ?? blank.outOf, ...parts };
  const stated = [
    aimText(writer, after),
    parts.needed && oftenText(writer, after),
    parts.by && t('ownGoals.offer.by', { day: writer.day(parts.by, 'full') }),
  ]
    .filter(Boolean)
    .join(', ');
  const leavesTrials = !only && parts.measure !== 'accuracy' && tallied > 0;
  return (
    <div className={styles.offer} data-screen-only>
      <p>
        {t('ownGoals.offer.found')} <strong>{stated}.</strong>{' '}
        {!parts.needed && t('ownGoals.offer.usual', { often: oftenText(writer, after) })}{' '}
        {leavesTrials && t('ownGoals.offer.trials', { count: tallied })}
      </p>
      <Target aria-description={stated} onActivate={() => onAccept(parts)}>
        <Icon name="check" />
        {t('ownGoals.offer.accept')}
      </Target>
    </div>
  );
}
