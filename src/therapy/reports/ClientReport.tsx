import { memo, useEffect, type ReactNode } from 'react';
import { skillOfLadder, strandOfLadder } from '../../activities/ids';
import type { Client } from '../../storage/records/client';
import { sessionsOf } from '../../storage/sessions';
import { useStored } from '../../storage/useStored';
import { SkillCards } from '../charts/SkillCards';
import { inPathOrder } from '../measures/conditions';
import { bySkill, skillHistories } from '../measures/skillHistory';
import { readPathWork } from '../session/clientPath';
import { historyText } from '../wording/clientText';
import { goalsOf } from '../goals/goalsOf';
import { useWriter } from '../wording/useWriter';
import { localDay, sessionsWithin, type DayRange } from '../workspace/days';
import { Aside, Panel } from '../workspace/Panel';
import { ActivityTable } from './ActivityTable';
import { activityRows, periodEnd } from './contents';
import { GoalReport } from './GoalReport';
import { PathReport } from './PathReport';
import styles from './reports.module.css';

interface ClientReportProps {
  client: Client;
  range: DayRange;
  onDrawn(clientId: string): void;
}

/** One client's report, which starts on a new sheet of paper. */
export const ClientReport = memo(function ClientReport({ client, range, onDrawn }: ClientReportProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const own = useStored(() => goalsOf(client.id), [client.id]);
  const pathWork = useStored(() => readPathWork(client.id), [client.id]);
  const ready = Boolean(sessions && own && pathWork);
  useEffect(() => {
    if (ready) onDrawn(client.id);
  }, [ready, client.id, onDrawn]);
  if (!sessions || !own || !pathWork) return null;

  const within = sessionsWithin(sessions, range);
  const to = writer.day(periodEnd(range, within, localDay()), 'full');
  const rows = activityRows(within);
  const skillRows = rows.filter(({ activity }) => skillOfLadder(activity)).sort(bySkill);
  const strandRows = rows.filter(({ activity }) => strandOfLadder(activity)).sort(inPathOrder);
  const otherRows = rows.filter((row) => !skillRows.includes(row) && !strandRows.includes(row));
  const [skills, activities] = [t('clinic.progress.title'), t('clinic.tabs.activities')];
  return (
    <article className={styles.report} aria-label={client.name}>
      <header>
        <p>
          {range.from
            ? t('clinic.report.period', { from: writer.day(range.from, 'full'), to })
            : t('clinic.report.upTo', { to })}
        </p>
        <h2>
          <bdi>{client.name}</bdi>
        </h2>
        <p>{historyText(writer, client, within)}</p>
      </header>
      {own.map((goal) => (
        <GoalReport key={goal.id} client={client} goal={goal} sessions={sessions} range={range} />
      ))}
      {own.length === 0 && <p>{t('clinic.report.noGoals')}</p>}
      {skillRows.length > 0 && (
        <Panel title={skills} hint={t('clinic.progress.hint')}>
          <SkillCards histories={skillHistories(within)} />
          <ActivityTable label={skills} kind={t('clinic.progress.skill')} rows={skillRows} sessions={within} />
        </Panel>
      )}
      {strandRows.length > 0 && (
        <Panel title={t('session.say.path')}>
          <PathReport work={pathWork} range={range} />
          <ActivityTable
            label={t('skills.path.strands')}
            kind={t('skills.path.strand')}
            rows={strandRows}
            sessions={within}
          />
        </Panel>
      )}
      <div className={styles.ending}>
        {otherRows.length > 0 && (
          <Panel title={activities}>
            <ActivityTable label={activities} kind={t('clinic.goalForm.activity')} rows={otherRows} sessions={within} />
          </Panel>
        )}
        {rows.length === 0 && <p>{t('clinic.range.empty')}</p>}
        <div className={styles.signature}>
          <span>
            {t('clinic.report.signature')} <bdi>{client.name}</bdi>
          </span>
          <span>{t('clinic.report.day')}</span>
        </div>
        <Aside>
          {t('clinic.report.key')} {t('clinic.disclaimer')}
        </Aside>
      </div>
    </article>
  );
});
