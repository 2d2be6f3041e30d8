import { memo, useEffect, type ReactNode } from 'react';
import { skillOfLadder, strandOfLadder } from '../../activities/ids';
import type { Client } from '../../storage/records/client';
import { sessionsOf } from '../../storage/sessions';
import { useStored } from '../../storage/useStored';
import { SkillCards } from '../charts/SkillCards';
import { inPathOrder } from '../measures/conditions';
import { bySkill, skillHistories } from '../measures/skillHistory';
import { readPathWork } from '../session/clientPath';
import { goalsOf } from '../goals/goalsOf';
import { useWriter } from '../wording/useWriter';
import { localDay, sessionsWithin, type DayRange } from '../workspace/days';
import { Aside, Panel } from '../workspace/Panel';
import { ActivityTable } from './ActivityTable';
import { activityRows, isAbsentIn, periodEnd } from './contents';
import { GoalReport } from './GoalReport';
import { MinutesReport } from './MinutesReport';
import { PathReport } from './PathReport';
import { ReportHeading } from './ReportHeading';
import { ReportSignature } from './ReportSignature';
import styles from './reports.module.css';

interface ClientReportProps {
  /** What `onDrawn` knows this report by. */
  id: string;
  client: Client;
  range: DayRange;
  onDrawn(id: string, isDrawn: boolean): void;
}

/** One client's report, which starts on a new sheet of paper. */
export const ClientReport = memo(function ClientReport(props: ClientReportProps): ReactNode {
  const { id, client, range, onDrawn } = props;
  const { t } = useWriter();
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const own = useStored(() => goalsOf(client.id), [client.id]);
  const pathWork = useStored(() => readPathWork(client.id), [client.id]);
  const ready = Boolean(sessions && own && pathWork);
  useEffect(() => {
    if (!ready) return;
    onDrawn(id, true);
    return () => onDrawn(id, false);
  }, [ready, id, onDrawn]);
  if (!sessions || !own || !pathWork) return null;

  const within = sessionsWithin(sessions, range);
  const days = { from: range.from, to: periodEnd(range, within, localDay()) };
  const rows = activityRows(within);
  const skillRows = rows.filter(({ activity }) => skillOfLadder(activity)).sort(bySkill);
  const strandRows = rows.filter(({ activity }) => strandOfLadder(activity)).sort(inPathOrder);
  const otherRows = rows.filter((row) => !skillRows.includes(row) && !strandRows.includes(row));
  const [skills, activities] = [t('clinic.progress.title'), t('clinic.tabs.activities')];
  const parts = [
    ...own.map((goal) => <GoalReport key={goal.id} client={client} goal={goal} sessions={sessions} range={range} />),
    own.length === 0 && <p key="no goals">{t('clinic.report.noGoals')}</p>,
    skillRows.length > 0 && (
      <Panel key="skills" title={skills} hint={t('clinic.progress.hint')}>
        <SkillCards histories={skillHistories(within)} />
        <ActivityTable label={skills} kind={t('clinic.progress.skill')} rows={skillRows} sessions={within} />
      </Panel>
    ),
    strandRows.length > 0 && (
      <Panel key="path" title={t('session.say.path')}>
        <PathReport work={pathWork} range={range} />
        <ActivityTable
          label={t('skills.path.strands')}
          kind={t('skills.path.strand')}
          rows={strandRows}
          sessions={within}
        />
      </Panel>
    ),
    otherRows.length > 0 && (
      <Panel key="activities" title={activities}>
        <ActivityTable label={activities} kind={t('clinic.goalForm.activity')} rows={otherRows} sessions={within} />
      </Panel>
    ),
  ].filter(Boolean);
  return (
    <article className={styles.report} aria-label={client.name}>
      <ReportHeading client={client} sessions={within} days={days} />
      <MinutesReport client={client} sessions={sessions} days={days} />
      {within.length === 0 && !isAbsentIn(client, range) && <p>{t('clinic.range.empty')}</p>}
      {parts.slice(0, -1)}
      {/* The last part stays with the line to sign, which must not stand alone on a sheet. */}
      <div className={styles.ending}>
        {parts.at(-1)}
        <ReportSignature name={client.name} />
        <Aside>
          {rows.length > 0 ? `${t('clinic.report.key')} ${t('clinic.disclaimer')}` : t('clinic.report.notStandardized')}
        </Aside>
      </div>
    </article>
  );
});
