import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import type { Days } from '../measures/minutes';
import { historyText } from '../wording/clientText';
import { useWriter } from '../wording/useWriter';
import styles from './reports.module.css';

interface ReportHeadingProps {
  client: Client;
  /** Those of the period. */
  sessions: readonly Session[];
  days: Days;
}

/** Whose report it is, and of which days. */
export function ReportHeading({ client, sessions, days }: ReportHeadingProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const to = writer.day(days.to, 'full');
  const facts = [
    client.pupilId && t('clinic.report.pupilId', { id: client.pupilId }),
    client.school,
    client.grade && t('clinic.report.grade', { grade: client.grade }),
  ].filter(Boolean);
  return (
    <header className={styles.heading}>
      <div>
        <h2>
          <bdi>{client.name}</bdi>
        </h2>
        <p className={styles.facts}>
          {facts.map((fact, place) => (
            <span key={place}>
              {place > 0 && ' · '}
              <bdi>{fact}</bdi>
            </span>
          ))}
        </p>
      </div>
      <div>
        <p>
          {days.from
            ? t('clinic.report.period', { from: writer.day(days.from, 'full'), to })
            : t('clinic.report.upTo', { to })}
        </p>
        <p>{historyText(writer, client, sessions)}</p>
      </div>
    </header>
  );
}
