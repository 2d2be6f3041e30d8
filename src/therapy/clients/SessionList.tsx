import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { briefResults } from '../measures/conditions';
import { absencesOf, awaitsMinutes, isService, type DatedAbsence } from '../measures/minutes';
import { useAbsenceDialog } from '../minutes/AbsenceDialog';
import { serviceText } from '../minutes/minutesText';
import { isBlank } from '../paper/visits';
import { resultLine } from '../wording/figureText';
import { taskName } from '../wording/names';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { paperAddress, summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import styles from './SessionList.module.css';

const PAGE = 30;

function SessionRow({ session, toConfirm }: { session: Session; toConfirm: boolean }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { typed, home, minutes, tallies } = session;
  const heading = dotted([
    writer.day(dayOf(session), 'full'),
    !typed && session.startedAt.slice(11, 16),
    home && t('clinic.note.home'),
    isService(session) && t('minutes.length', { minutes }),
    isService(session) ? serviceText(writer, session) : session.groupId && t('clinic.note.group'),
    !home && !session.endedAt && t('clinic.summary.unfinished'),
    toConfirm && t('minutes.service.ask'),
  ]);
  const foundLevels = new Set(tallies.filter(({ finding }) => finding).map((tally) => taskName(writer, tally)));
  return (
    <GoButton to={summaryAddress(session.id)} look="bare" className={styles.row}>
      <span className={styles.lines}>
        <strong>{heading}</strong>
        {[...foundLevels].map((task) => (
          <span key={task}>{t('clinic.finding.title', { task })}</span>
        ))}
        {briefResults(session).map((result, index) => (
          <span key={index}>{resultLine(writer, result)}</span>
        ))}
      </span>
      <Icon name="next" />
    </GoButton>
  );
}

function AbsenceRow({ client, absence }: { client: Client; absence: DatedAbsence }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { day, reason, note, madeUpOn } = absence;
  const { open, dialog } = useAbsenceDialog(client, day);
  const days = writer.list(madeUpOn.map((one) => writer.day(one, 'dated')));
  return (
    <>
      <Target
        look="bare"
        className={classes(styles.row, styles.absence)}
        aria-haspopup="dialog"
        onActivate={() => open({ day })}
      >
        <span className={styles.lines}>
          <strong>{dotted([writer.day(day, 'full'), t(`minutes.reasons.${reason}`)])}</strong>
          {note && (
            <span>
              <bdi>{note}</bdi>
            </span>
          )}
          {days && <span>{t('minutes.absence.madeUp', { days })}</span>}
        </span>
        <Icon name="pencil" />
      </Target>
      {dialog}
    </>
  );
}

/** A client's sessions and absences, the latest first. */
export function SessionList({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const { t } = useWriter();
  const [shown, setShown] = useState(PAGE);
  const keepsMinutes = client.due !== undefined || sessions.some(isService);
  const entries = [
    ...absencesOf(client, sessions).map((absence) => ({
      key: absence.day,
      day: absence.day,
      row: <AbsenceRow client={client} absence={absence} />,
    })),
    ...sessions
      .filter((session) => !isBlank(session))
      .map((session) => ({
        key: session.id,
        day: dayOf(session),
        row: <SessionRow session={session} toConfirm={keepsMinutes && awaitsMinutes(session)} />,
      })),
  ].sort((a, b) => a.day.localeCompare(b.day));

  return (
    <>
      {entries.length === 0 && <p>{t('clinic.client.noSessions')}</p>}
      <Row>
        <GoButton to={paperAddress({ clientId: client.id })} icon="pencil">
          {t('paper.log')}
        </GoButton>
      </Row>
      {entries.length > 0 && (
        <ul className={styles.rows}>
          {entries
            .slice(-shown)
            .reverse()
            .map(({ key, row }) => (
              <li key={key}>{row}</li>
            ))}
        </ul>
      )}
      {shown < entries.length && (
        <Target onActivate={() => setShown(shown + PAGE)}>{t('clinic.client.earlier')}</Target>
      )}
    </>
  );
}
