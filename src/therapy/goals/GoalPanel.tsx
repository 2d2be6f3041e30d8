import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { TrendChart } from '../charts/TrendChart';
import type { GoalProgress, Reading } from '../measures/goal';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { needYears } from '../workspace/days';
import { Aside, Panel } from '../workspace/Panel';
import styles from './goals.module.css';
import { goalSentence, goalStatus, readingText } from '../wording/goalText';

interface GoalPanelProps {
  client: Client;
  goal: Goal;
  progress: GoalProgress;
  /** The readings to chart. */
  shown: readonly Reading[];
  /** Goes beside the baseline and the latest value. */
  action?: ReactNode;
  /** Goes beside the chart. */
  table?: ReactNode;
  children?: ReactNode;
}

export function GoalPanel({ client, goal, progress, shown, action, table, children }: GoalPanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const ends = { baseline: progress.readings[0], latest: progress.readings.at(-1) };
  const wordings = new Set(goal.versions?.wording?.map(({ text }) => text));
  return (
    <Panel
      title={t('clinic.goal.title', { task: taskName(writer, goal) })}
      corner={
        <strong className={styles.status} data-met={progress.metOn !== undefined}>
          {goalStatus(writer, goal, progress)}
        </strong>
      }
    >
      <p className={styles.wording}>{goal.wording ?? goalSentence(writer, goal, client.name)}</p>
      {wordings.size > 1 && <Aside>{t('records.rival.goal')}</Aside>}
      {shown.length > 0 && (
        <div className={styles.figures}>
          <TrendChart measure={goal.measure} criterion={goal.criterion ?? undefined} readings={shown} />
          {table}
        </div>
      )}
      <div className={styles.ends}>
        <div>
          {(['baseline', 'latest'] as const).map(
            (end) =>
              ends[end] && (
                <p key={end}>
                  {t(`clinic.goal.${end}`, {
                    day: writer.day(ends[end].day, needYears(progress.readings) ? 'dated' : 'short'),
                  })}{' '}
                  <strong>{readingText(writer, goal, ends[end])}</strong>
                </p>
              ),
          )}
          {!ends.latest && <Aside>{t('clinic.goal.whatCounts', { count: goal.fewestItems })}</Aside>}
        </div>
        {action}
      </div>
      {progress.withoutLevel > 0 && (
        <Aside>
          {t('clinic.goal.withoutLevel', { count: progress.withoutLevel, level: goal.lowestLevel })}{' '}
          <span data-screen-only>{t('clinic.goal.toCount')}</span>
        </Aside>
      )}
      {goal.cueLimit && <Aside>{t('clinic.goal.permitted')}</Aside>}
      {goal.countsHome && <Aside>{t('clinic.goal.homeCounts')}</Aside>}
      {children}
    </Panel>
  );
}
