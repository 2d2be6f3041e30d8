import type { ReactNode } from 'react';
import type { GoalParts } from '../../storage/goal';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { scorerText } from '../wording/goalText';
import { useWriter } from '../wording/useWriter';

interface ScorerQuestionProps {
  goal: GoalParts;
  onActivity(): void;
  onTherapist(): void;
  onClose(): void;
}

/** Asked before an activity's goal is saved under words that may be about something else. */
export function ScorerQuestion({ goal, onActivity, onTherapist, onClose }: ScorerQuestionProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  return (
    <Dialog
      title={t('ownGoals.form.scorer')}
      onClose={onClose}
      actions={
        <>
          <Target look="accent" onActivate={onTherapist}>
            {t('ownGoals.scoreMyself')}
          </Target>
          <Target onActivate={onActivity}>{t('ownGoals.form.keepActivity')}</Target>
        </>
      }
    >
      <p>{t('ownGoals.form.wordsDiffer', { scorer: scorerText(writer, goal) })}</p>
    </Dialog>
  );
}
