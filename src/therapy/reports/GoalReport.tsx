import { type ReactNode } from 'react';
import { RATINGS } from '../../storage/goal';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { goals } from '../../storage/shelves';
import { Options } from '../../ui/fields/Options';
import { levelLabels } from '../charts/levelLabels';
import { GoalPanel } from '../goals/GoalPanel';
import { barText, readingText } from '../wording/goalText';
import { useWriter } from '../wording/useWriter';
import { localDay, needYears, type DayRange } from '../workspace/days';
import { Aside } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';
import { SavedTextBox, useSavedText } from '../workspace/SavedText';
import { goalInRange } from './contents';
import styles from './reports.module.css';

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
  const { labelOf } = levelLabels(shown);
  const rate = (changes: Pick<Goal, 'rating'>): void => void goals.update(goal.id, { ...changes, ratedOn: localDay() });
  const comment = useSavedText(goal, 'comment', (edit) => goals.writeText(goal, edit, { ratedOn: localDay() }));
  const dateStyle = needYears(shown) ? 'dated' : 'short';
  const rows = shown.map((reading) => [
    writer.day(reading.day, dateStyle) + (reading.home ? ` (${t('clinic.note.home')})` : ''),
    labelOf(reading) || t('clinic.task.noLevel'),
    readingText(writer, goal, reading) +
      (reading.credited > 0 ? `, ${t('clinic.report.credited', { number: reading.credited })}` : ''),
    barText(writer, reading) ?? t(reading.met ? 'clinic.report.yes' : 'clinic.report.no'),
  ]);
  const columns = [t('clinic.report.day'), t('clinic.chart.level'), t('clinic.report.result'), t('clinic.chart.met')];

  return (
    <div className={styles.goal}>
      <GoalPanel
        client={client}
        goal={goal}
        progress={progress}
        shown={shown}
        table={rows.length > 0 && <DataTable label={t('clinic.tabs.sessions')} columns={columns} rows={rows} />}
      >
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
        <SavedTextBox label={t('clinic.report.comment')} saved={comment} />
        {goal.ratedOn && (goal.rating || goal.comment) && (
          <Aside>{t('clinic.report.ratedOn', { day: writer.day(goal.ratedOn, 'full') })}</Aside>
        )}
      </GoalPanel>
    </div>
  );
}
