import type { ReactNode } from 'react';
import type { GoalParts } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import { labelOf } from '../../storage/ownGoal';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { TrendChart } from '../charts/TrendChart';
import type { GoalProgress, Reading } from '../measures/goal';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { needYears } from '../workspace/days';
import { Aside, Panel } from '../workspace/Panel';
import styles from './goals.module.css';
import { goalSentence, goalStatus, readingText, scoredByText } from '../wording/goalText';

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

/** What measures a goal whose wording is not the sentence made from its parts. */
export function ScoredBy({ goal }: { goal: GoalParts }): ReactNode {
  const writer = useWriter();
  if (!goal.wording && !isOwn(goal)) return null;
  return (
    <p className={styles.scoredBy} data-activity={!isOwn(goal)}>
      {scoredByText(writer, goal)}
    </p>
  );
}

export function RivalWording({ goal }: { goal: Goal }): ReactNode {
  const { t } = useWriter();
  const wordings = new Set(goal.versions?.wording?.map(({ text }) => text));
  return wordings.size > 1 && <Aside>{t('records.rival.goal')}</Aside>;
}

export function GoalPanel({ client, goal, progress, shown, action, table, children }: GoalPanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const ends = { baseline: progress.baseline, latest: progress.latest };
  const own = isOwn(goal);
  const task = own ? labelOf(goal) : taskName(writer, goal);
  const wording = goal.wording ?? goalSentence(writer, goal, client.name);
  return (
    <Panel
      title={t('clinic.goal.title', { task })}
      corner={
        <strong className={styles.status} data-met={progress.metOn !== undefined}>
          {goalStatus(writer, goal, progress)}
        </strong>
      }
    >
      {wording !== task && (
        <p className={styles.wording} dir={goal.wording && 'auto'}>
          {wording}
        </p>
      )}
      <ScoredBy goal={goal} />
      <RivalWording goal={goal} />
      {shown.length > 0 && (
        <div className={styles.figures}>
          <TrendChart
            measure={goal.measure}
            criterion={goal.criterion ?? undefined}
            cuedCounts={goal.cuedCounts}
            readings={shown}
          />
          {table}
        </div>
      )}
      <div className={styles.ends} data-long={own && goal.measure === 'accuracy'}>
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
          {!ends.latest && !own && <Aside>{t('clinic.goal.whatCounts', { count: goal.fewestItems })}</Aside>}
        </div>
        {action}
      </div>
      {progress.withoutLevel > 0 && (
        <Aside>
          {t('clinic.goal.withoutLevel', { count: progress.withoutLevel, level: goal.lowestLevel })}{' '}
          <span data-screen-only>{t('clinic.goal.toCount')}</span>
        </Aside>
      )}
      {progress.scoredOtherwise > 0 && (
        <Aside>
          {t('ownGoals.scoredOtherwise', { count: progress.scoredOtherwise })}{' '}
          <span data-screen-only>{t('ownGoals.stillKept')}</span>
        </Aside>
      )}
      {own && progress.tooShort > 0 && (
        <Aside>{t('ownGoals.tooShort', { count: progress.tooShort, trials: goal.fewestItems })}</Aside>
      )}
      {own && progress.early > 0 && <Aside>{t('ownGoals.early', { count: progress.early })}</Aside>}
      {goal.cueLimit && <Aside>{t('clinic.goal.permitted')}</Aside>}
      {goal.countsHome && <Aside>{t('clinic.goal.homeCounts')}</Aside>}
      {children}
    </Panel>
  );
}
