import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { useStored } from '../../storage/useStored';
import { dayOf } from '../../storage/tally';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { ClientPicture } from '../workspace/ClientPicture';
import styles from './clients.module.css';

/** Enough to look past a fortnight of home practice for the last session with the therapist. */
const RECENT = 15;

async function lastSession(clientId: string): Promise<Session | null> {
  const [newest = null] = await sessionsOf(clientId, 1);
  return (newest?.home && (await sessionsOf(clientId, RECENT)).findLast(({ home }) => !home)) || newest;
}

/** `unfinished` is the session that the card's button resumes. */
export function ClientCard({ client, unfinished }: { client: Client; unfinished: Session | undefined }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const newest = useStored(() => lastSession(client.id), [client.id]);
  const last = unfinished ?? newest;
  const when =
    last &&
    t(unfinished ? 'clinic.caseload.unfinished' : 'clinic.caseload.last', { day: writer.day(dayOf(last), 'short') });
  const marks = [
    client.sample && t('clinic.caseload.sample'),
    last !== undefined && (when ?? t('clinic.caseload.noSessions')),
    unfinished?.groupId !== undefined && t('clinic.note.group'),
  ];

  return (
    <li className={styles.card}>
      <GoButton to={clientAddress(client.id)} look="bare" className={styles.open}>
        <ClientPicture picture={client.picture} />
        <span className={styles.lines}>
          <strong>
            <bdi>{client.name}</bdi>
          </strong>
          <span>{marks.filter(Boolean).join(' · ')}</span>
          {last && <span>{[...new Set(last.steps.map((step) => taskName(writer, step)))].join(' · ')}</span>}
        </span>
      </GoButton>
      {!client.archived && (
        <GoButton
          to={clientAddress(client.id, 'start')}
          look="accent"
          icon="play"
          className={styles.start}
          aria-description={client.name}
        >
          {t(unfinished ? 'clinic.caseload.resume' : 'clinic.caseload.start')}
        </GoButton>
      )}
    </li>
  );
}
