import { useState, type ReactNode } from 'react';
import { OWN_MEASURES, type OwnMeasure } from '../../storage/measures';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';
import { Dialog } from '../../ui/Dialog';
import { Options } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { useTask } from '../workspace/useTask';
import { asOwn } from './goalDraft';

/** Turns an activity's goal into one that the therapist scores. */
export function ScoreMyselfButton({ goal }: { goal: Goal }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const turn = useTask((measure: OwnMeasure) =>
    goals.update(goal.id, (stored) => ({ ...asOwn(stored, goal.id, measure), wording: stored.wording })).then(close),
  );
  return (
    <>
      <Target onActivate={() => setAsking(true)}>{t('ownGoals.scoreMyself')}</Target>
      {asking && (
        <Dialog
          title={t('ownGoals.scoreMyself')}
          onClose={close}
          actions={<Target onActivate={close}>{t('common.cancel')}</Target>}
        >
          <p>{t('ownGoals.leaves.activity', { task: taskName(writer, goal) })}</p>
          <Options
            label={t('ownGoals.form.measure')}
            value={undefined}
            options={OWN_MEASURES.map((value) => ({ value, label: t(`ownGoals.measures.${value}.name`) }))}
            onChange={turn}
          />
        </Dialog>
      )}
    </>
  );
}
