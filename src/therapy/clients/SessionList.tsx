import { useState, type ReactNode } from 'react';
import type { Session } from '../../storage/records/session';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { dayOf } from '../../storage/tally';
import { briefResults } from '../measures/conditions';
import { resultLine } from '../wording/figureText';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import styles from './clients.module.css';

const PAGE = 30;

export function SessionList({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [shown, setShown] = useState(PAGE);
  if (sessions.length === 0) return <p>{t('clinic.client.noSessions')}</p>;

  const heading = (session: Session): string =>
    [
      writer.day(dayOf(session), 'full'),
      session.startedAt.slice(11, 16),
      session.home && t('clinic.note.home'),
      session.groupId && t('clinic.note.group'),
      !session.home && !session.endedAt && t('clinic.summary.unfinished'),
    ]
      .filter(Boolean)
      .join(' · ');

  const foundLevels = ({ tallies }: Session): string[] => [
    ...new Set(tallies.filter(({ finding }) => finding).map((tally) => taskName(writer, tally))),
  ];

  return (
    <>
      <ul className={styles.rows}>
        {sessions
          .slice(-shown)
          .reverse()
          .map((session) => (
            <li key={session.id}>
              <GoButton to={summaryAddress(session.id)} look="bare" className={styles.row}>
                <span className={styles.lines}>
                  <strong>{heading(session)}</strong>
                  {foundLevels(session).map((task) => (
                    <span key={task}>{t('clinic.finding.title', { task })}</span>
                  ))}
                  {briefResults(session).map((result, index) => (
                    <span key={index}>{resultLine(writer, result)}</span>
                  ))}
                </span>
                <Icon name="next" />
              </GoButton>
            </li>
          ))}
      </ul>
      {shown < sessions.length && (
        <Target onActivate={() => setShown(shown + PAGE)}>{t('clinic.client.earlier')}</Target>
      )}
    </>
  );
}
