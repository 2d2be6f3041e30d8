import { memo, useEffect, type ReactNode } from 'react';
import { RATINGS } from '../../storage/goal';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { goals } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Options } from '../../ui/fields/Options';
import { levelsText } from '../charts/TrendChart';
import { historyText } from '../clients/clientText';
import { GoalPanel } from '../goals/GoalPanel';
import { readingText } from '../goals/goalText';
import { dayOf, goalProgress } from '../measures/goal';
import { tasksOf, totalsOf } from '../measures/totals';
import { levelText, resultText, taskName } from '../notes/names';
import { useWriter } from '../notes/useWriter';
import { isWithin, localDay, sessionsWithin, type DayRange } from '../workspace/days';
import { Aside, Panel } from '../workspace/Panel';
import { Table } from '../workspace/Table';
import { SavedTextBox } from '../workspace/TextBox';
import styles from './reports.module.css';

interface GoalReportProps {
  client: Client;
  goal: Goal;
  sessions: readonly Session[];
  range: DayRange;
}

/** The goal as it stood at the end of the range. Its baseline may be older than the range. */
function GoalReport({ client, goal, sessions, range }: GoalReportProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const progress = goalProgress(goal, sessionsWithin(sessions, { to: range.to }));
  const shown = progress.readings.filter(({ day }) => isWithin(day, range));
  const rows = shown.map((reading) => [
    writer.day(reading.day, 'short') + (reading.home ? ` (${t('clinic.note.home')})` : ''),
    levelsText(reading),
    readingText(writer, goal, reading) +
      (reading.credited > 0 ? `, ${t('clinic.report.credited', { number: reading.credited })}` : ''),
    reading.overCueLimit ? t('clinic.goal.overCueLimit') : t(reading.met ? 'clinic.report.yes' : 'clinic.report.no'),
  ]);
  const columns = [t('clinic.report.day'), t('clinic.chart.level'), t('clinic.report.result'), t('clinic.chart.met')];

  return (
    <div className={styles.goal}>
      <GoalPanel
        client={client}
        goal={goal}
        progress={progress}
        shown={shown}
        table={rows.length > 0 && <Table label={t('clinic.tabs.sessions')} columns={columns} rows={rows} />}
      >
        <div data-screen-only>
          <Options
            label={t('clinic.report.rating')}
            value={goal.rating}
            options={RATINGS.map((value) => ({ value, label: t(`clinic.ratings.${value}`) }))}
            onChange={(rating) => void goals.update(goal.id, { rating: rating === goal.rating ? undefined : rating })}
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
        <SavedTextBox
          label={t('clinic.report.comment')}
          text={goal.comment ?? ''}
          onChange={(comment) => void goals.update(goal.id, { comment })}
        />
      </GoalPanel>
    </div>
  );
}

function ActivityTable({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const rows = [false, true].flatMap((home) => {
    const held = sessions.filter((session) => session.home === home);
    return tasksOf(held.flatMap(({ tallies }) => tallies)).map((all) => {
      const own = new Set(all);
      const played = held.filter(({ tallies }) => tallies.some((tally) => own.has(tally)));
      const ends = [played[0], played.at(-1)].map((session) => {
        const tallies = session?.tallies.filter((tally) => own.has(tally)) ?? [];
        const last = tallies.at(-1);
        if (!session || !last) return '';
        const level = last.level === null ? levelText(writer, last) : t('clinic.task.level', { level: last.level });
        const result = resultText(writer, totalsOf(tallies.filter((tally) => tally.level === last.level)));
        return `${[writer.day(dayOf(session), 'short'), level].filter(Boolean).join(', ')}: ${result}`;
      });
      return [taskName(writer, all[0]) + (home ? ` (${t('clinic.note.home')})` : ''), played.length, ...ends];
    });
  });
  const title = t('clinic.tabs.activities');
  const columns = [
    t('clinic.goalForm.activity'),
    t('clinic.tabs.sessions'),
    t('clinic.report.first'),
    t('clinic.report.latest'),
  ];
  return (
    <Panel title={title}>
      {rows.length > 0 ? <Table label={title} columns={columns} rows={rows} /> : <p>{t('clinic.range.empty')}</p>}
    </Panel>
  );
}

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
  const own = useStored(() => goals.ofClient(client.id), [client.id]);
  const ready = Boolean(sessions && own);
  useEffect(() => {
    if (ready) onDrawn(client.id);
  }, [ready, client.id, onDrawn]);
  if (!sessions || !own) return null;

  const within = sessionsWithin(sessions, range);
  const to = writer.day(range.to ?? localDay(), 'full');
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
      <div className={styles.ending}>
        <ActivityTable sessions={within} />
        <div className={styles.signature}>
          <span>{t('clinic.report.signature')}</span>
          <span>{t('clinic.report.day')}</span>
        </div>
        <Aside>
          {t('clinic.report.key')} {t('clinic.disclaimer')}
        </Aside>
      </div>
    </article>
  );
});
