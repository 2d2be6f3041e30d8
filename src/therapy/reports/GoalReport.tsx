import { type ReactNode } from 'react';
import { RATINGS } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { goals } from '../../storage/shelves';
import { Options } from '../../ui/fields/Options';
import { GoalPanel } from '../goals/GoalPanel';
import { useWriter } from '../wording/useWriter';
import { localDay, type DayRange } from '../workspace/days';
import { Aside } from '../workspace/Panel';
import { SavedTextBox, useSavedText } from '../workspace/SavedText';
import { goalInRange } from './contents';
import { GoalResults } from './GoalResults';
import styles from './reports.module.css';

/** A goal with more results than this may run on to the next sheet, where otherwise it would leave a blank behind. */
const MOST_ON_A_SHEET = 40;

interface GoalReportProps {
  client: Client;
  goal: Goal;
  sessions: readonly Session[];
  range: DayRange;
}

export function GoalReport({ client, goal, sessions, range }: GoalReportProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { progress, shown } = goalInRange(goal, sessions, range);
  const rate = (changes: Pick<Goal, 'rating'>): void => void goals.update(goal.id, { ...changes, ratedOn: localDay() });
  const comment = useSavedText(goal, 'comment', (edit) => goals.writeText(goal, edit, { ratedOn: localDay() }));

  return (
    <div className={styles.goal} data-many={shown.length > MOST_ON_A_SHEET || undefined}>
      <GoalPanel
        client={client}
        goal={goal}
        progress={progress}
        shown={shown}
        table={<GoalResults goal={goal} shown={shown} />}
      >
        {shown.length === 0 && (progress.latest || isOwn(goal)) && <Aside>{t('clinic.report.noResults')}</Aside>}
        <div data-screen-only>
          <Options
            label={t('clinic.report.rating')}
            value={goal.rating}
            options={RATINGS.map((value) => ({ value, label: t(`clinic.ratings.${value}`) }))}
            onChange={(rating) => rate({ rating: rating === goal.rating ? undefined : rating })}
          />
        </div>
        <p className={styles.printed}>
          <strong>{t('clinic.report.rating')}:</strong>{' '}
          {goal.rating
            ? t(`clinic.ratings.${goal.rating}`)
            : RATINGS.map((rating) => (
                <span key={rating} className={styles.tick}>
                  {t(`clinic.ratings.${rating}`)}
                </span>
              ))}
        </p>
        <div className={styles.comment}>
          <SavedTextBox label={t('clinic.report.comment')} saved={comment} />
        </div>
        {goal.ratedOn && (goal.rating || goal.comment) && (
          <Aside>{t('clinic.report.ratedOn', { day: writer.day(goal.ratedOn, 'full') })}</Aside>
        )}
      </GoalPanel>
    </div>
  );
}
