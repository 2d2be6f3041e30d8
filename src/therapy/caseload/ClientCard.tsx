import { memo, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import { isAbsent } from '../measures/minutes';
import { AbsentButton } from '../minutes/AbsentButton';
import { placeText, weekdaysText } from '../wording/clientText';
import { taskName } from '../wording/names';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { clientAddress, summaryAddress } from '../workspace/addresses';
import { ClientPicture } from '../workspace/ClientPicture';
import { GoButton } from '../workspace/GoButton';
import styles from './cards.module.css';
import { lastSession, sessionsSince } from './recentSessions';
import { nearReview, standingOn, type Standing } from './standing';

interface CardProps {
  client: Client;
  today: string;
  /** The session that the card's button resumes. */
  unfinished: Session | undefined;
}

type Words = string | false | null | undefined;

interface WhoProps extends Omit<CardProps, 'unfinished'> {
  lines: readonly (readonly Words[])[];
  /** What stands out about the day. */
  status?: Words;
}

/** The picture, the name and some lines under it, which open the client's page. */
function Who({ client, today, lines, status }: WhoProps): ReactNode {
  const { t, day } = useWriter();
  const review = client.archived ? undefined : nearReview(client, today);
  const texts = lines.map(dotted);
  return (
    <GoButton to={clientAddress(client.id)} look="bare" className={styles.open}>
      <span className={styles.picture}>
        <ClientPicture picture={client.picture} size="100%" />
      </span>
      <span className={styles.lines}>
        <strong>
          <bdi>{client.name}</bdi>
        </strong>
        {texts.map((text, at) => text && <span key={at}>{text}</span>)}
        {status && <span className={styles.status}>{status}</span>}
        {review && (
          <span className={styles.review}>
            {t(review < today ? 'today.card.reviewWas' : 'today.card.review', { day: day(review, 'short') })}
          </span>
        )}
      </span>
    </GoButton>
  );
}

interface StartProps {
  client: Client;
  resumes: boolean;
  /** It is not the next thing to do. */
  quiet?: boolean;
  /** The client's group has a Start of its own. */
  alone?: boolean;
}

function Start({ client, resumes, quiet, alone }: StartProps): ReactNode {
  const { t } = useWords();
  const words = t(resumes ? 'clinic.caseload.resume' : alone ? 'today.card.alone' : 'clinic.caseload.start');
  return (
    <GoButton
      to={clientAddress(client.id, 'start')}
      look={resumes || !quiet ? 'accent' : alone ? 'quiet' : 'button'}
      icon="play"
      className={styles.start}
      aria-description={client.name}
    >
      <span className={classes(!resumes && styles.startWord)}>{words}</span>
    </GoButton>
  );
}

/** What was recorded on a day. Each button opens its session's summary. */
function Recorded({ client, given, toConfirm, scoresOnly }: Standing & { client: Client }): ReactNode {
  const { t, number } = useWriter();
  const about = { 'aria-description': client.name };
  const unconfirmed = toConfirm ?? scoresOnly;
  return (
    <>
      {given && (
        <GoButton to={summaryAddress(given.id)} look="bare" icon="check" className={styles.given} {...about}>
          {t('clinic.units.minutes', { value: number(given.minutes) })}
        </GoButton>
      )}
      {unconfirmed && (
        <GoButton to={summaryAddress(unconfirmed.id)} icon="clock" className={styles.toConfirm} {...about}>
          {t(toConfirm ? 'today.card.confirm' : 'today.card.noMinutes')}
        </GoButton>
      )}
    </>
  );
}

function useStanding(client: Client, day: string, unfinished: Session | undefined): Standing | undefined {
  const sessions = useStored(() => sessionsSince(client.id, day), [client.id, day]);
  return sessions && standingOn(day, sessions, unfinished);
}

/** For a visit that was not scheduled, such as a make-up. */
function RecordedToday({ client, today, unfinished }: CardProps): ReactNode {
  return <Recorded client={client} {...useStanding(client, today, unfinished)} />;
}

interface ClientCardProps extends CardProps {
  /** The card is one of a long list under a day, and leaves out what the last session was. */
  brief?: boolean;
  canStart: boolean;
}

/** A client who is not expected on the day that is shown, with their last session. */
export const ClientCard = memo(function ClientCard(props: ClientCardProps): ReactNode {
  const { client, today, unfinished, brief, canStart } = props;
  const writer = useWriter();
  const { t } = writer;
  const newest = useStored(() => lastSession(client.id), [client.id]);
  const last = unfinished ?? newest;
  const kind = unfinished ? 'unfinished' : last?.home ? 'lastAtHome' : 'last';
  const when = last && t(`clinic.caseload.${kind}`, { day: writer.day(dayOf(last), 'short') });
  const lines = [
    [placeText(writer, client), weekdaysText(writer, client.weekdays)],
    [
      client.sample && t('clinic.caseload.sample'),
      // A space keeps the line's height until it has been read, so that no button moves under a finger.
      last === undefined ? '\u00a0' : (when ?? t('clinic.caseload.noSessions')),
      unfinished?.groupId !== undefined && t('clinic.note.group'),
    ],
    brief || !last ? [] : [...new Set(last.steps.map((step) => taskName(writer, step)))],
  ];

  return (
    <li className={styles.card}>
      <Who client={client} today={today} lines={lines} />
      {canStart && (
        <div className={styles.buttons}>
          {brief && newest && dayOf(newest) === today && <RecordedToday {...props} />}
          <Start client={client} resumes={unfinished !== undefined} quiet={brief} />
        </div>
      )}
    </li>
  );
});

interface DayCardProps extends CardProps {
  day: string;
  inGroup?: boolean;
}

/** A client who is expected on a day: done, absent, or still to be seen. */
export const DayCard = memo(function DayCard({ client, day, today, unfinished, inGroup }: DayCardProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const standing = useStanding(client, day, unfinished);
  const resumes = day === today && unfinished !== undefined;
  // The group's own button resumes its session.
  const withGroup = inGroup && unfinished?.groupId !== undefined;
  const seen = Object.values(standing ?? {}).some(Boolean);
  const absent = isAbsent(client, day);
  const open = standing && !seen && !absent;
  const lines = [[client.sample && t('clinic.caseload.sample'), placeText(writer, client)]];
  const status = absent ? t('today.card.absent') : open && day < today && t('today.card.nothing');

  return (
    <li className={styles.card} data-settled={(standing?.given && !standing.toConfirm) || absent ? '' : undefined}>
      <Who client={client} today={today} lines={lines} status={status} />
      {standing && (
        <div className={styles.buttons}>
          <Recorded client={client} {...standing} />
          {(absent || !(seen || resumes)) && <AbsentButton client={client} day={day} />}
          {day === today && !withGroup && (resumes || !absent) && (
            <Start client={client} resumes={resumes} quiet={inGroup || !open} alone={inGroup} />
          )}
        </div>
      )}
    </li>
  );
});
