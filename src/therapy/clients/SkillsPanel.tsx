import { useMemo, type ReactNode } from 'react';
import { LADDER_IDS } from '../../activities/ids';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { Row } from '../../ui/Page';
import { SkillCards } from '../charts/SkillCards';
import { isSameTask } from '../measures/conditions';
import { talliedErrors } from '../measures/errors';
import type { GoalProgress } from '../measures/goal';
import { skillFigures } from '../measures/skillFigures';
import { latestRung, recentOf, skillHistories, type Rung, type SkillHistory } from '../measures/skillHistory';
import { measureName, valueText } from '../wording/figureText';
import { goalStatus, goalSubject } from '../wording/goalText';
import { levelText, taskName } from '../wording/names';
import { findsText, ladderErrorsText, skillFigureText } from '../wording/skillText';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { clientAddress, goalAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import styles from './clients.module.css';

interface SkillsPanelProps {
  client: Client;
  sessions: readonly Session[];
  goals: readonly { goal: Goal; progress: GoalProgress }[];
}

/** The skill's own measures, or else its finds by side, or else its kinds of error. */
function ownTexts(writer: Writer, { main, results }: Rung): string[] {
  const all = results.flatMap(({ tallies }) => tallies);
  const figures = [...skillFigures(all, 'session'), ...skillFigures(main.tallies, 'level')];
  if (figures.length > 0) return figures.map((figure) => `${skillFigureText(writer, figure)}.`);
  const other = findsText(writer, main.tallies) ?? ladderErrorsText(writer, talliedErrors(main.tallies));
  return other ? [other] : [];
}

function Details({
  client,
  goals,
  history,
}: Omit<SkillsPanelProps, 'sessions'> & { history: SkillHistory }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { activity, medium } = history;
  const latest = latestRung(history);
  const { level, totals } = latest.main;
  const percent = valueText(writer, 'accuracy', totals.accuracy ?? 0);
  const when = [measureName(writer, 'accuracy'), writer.day(latest.day, 'short'), latest.home && t('clinic.note.home')];
  const own = goals.filter(({ goal }) => isSameTask(goal, history));
  const about = taskName(writer, history);
  const goalQuery = new URLSearchParams({ activity, medium, ...(level !== null && { level: String(level) }) });
  return (
    <>
      <div className={styles.skillFacts}>
        <p>
          {when.filter(Boolean).join(', ')}:{' '}
          <strong>{t('clinic.goal.fraction', { part: totals.independent, whole: totals.scored, percent })}</strong>
        </p>
        {level === null && <p>{t('clinic.progress.boards', { setting: levelText(writer, latest.main) })}</p>}
        {ownTexts(writer, latest).map((text) => (
          <p key={text}>{text}</p>
        ))}
        {own.map(({ goal, progress }) => (
          <p key={goal.id} className={styles.skillGoal} data-met={progress.metOn !== undefined}>
            {t('clinic.progress.goal', {
              measure: goalSubject(writer, goal, own),
              status: goalStatus(writer, goal, progress),
            })}
          </p>
        ))}
      </div>
      <Row>
        <GoButton
          to={`${clientAddress(client.id, 'activities')}?${new URLSearchParams({ activity, medium })}`}
          aria-description={about}
        >
          {t('clinic.progress.fullChart')}
        </GoButton>
        {own.length === 0 && (
          <GoButton to={`${goalAddress(client.id)}?${goalQuery}`} aria-description={about}>
            {t('clinic.progress.setGoal')}
          </GoButton>
        )}
      </Row>
    </>
  );
}

/** Each skill that was worked on, with its level over time, and the starting levels of any that are yet to be. */
export function SkillsPanel({ client, sessions, goals }: SkillsPanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const histories = useMemo(() => skillHistories(sessions).map(recentOf), [sessions]);
  const waiting = Object.values(LADDER_IDS).flatMap((activity) => {
    const level = client.levels[activity];
    if (!level || histories.some((history) => history.activity === activity)) return [];
    return `${taskName(writer, { activity, medium: 'screen' })}, ${t('clinic.task.level', { level })}`;
  });
  if (histories.length + waiting.length === 0) return null;
  return (
    <Panel wide title={t('clinic.progress.title')} hint={histories.length > 0 ? t('clinic.progress.hint') : undefined}>
      {histories.length > 0 && (
        <SkillCards histories={histories}>
          {(history) => <Details client={client} goals={goals} history={history} />}
        </SkillCards>
      )}
      {waiting.length > 0 && <p>{t('clinic.progress.waiting', { levels: waiting.join('; ') })}</p>}
    </Panel>
  );
}
