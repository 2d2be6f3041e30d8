import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { SERVICE_KINDS } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { absencesOf, monthOf, scheduleIn, type DatedAbsence, type Days } from '../measures/minutes';
import { dueSoFar, minuteTotals } from '../measures/minuteTotals';
import { useWriter } from '../wording/useWriter';
import { isWithin, localDay, needYears } from '../workspace/days';
import styles from './reports.module.css';

interface MinutesReportProps {
  client: Client;
  /** All of the client's, since a make-up can come after the period. */
  sessions: readonly Session[];
  days: Days;
}

/** Minutes given beside minutes due, with absences and make-ups. Nothing for a client who has none of these. */
export function MinutesReport({ client, sessions, days }: MinutesReportProps): ReactNode {
  const writer = useWriter();
  const { t, number } = writer;
  const today = localDay();
  const { given, byKind, makeUp, services, toConfirm, dueFrom, due: whole } = minuteTotals(client, sessions, days);
  const due = dueSoFar(client, sessions, days, today);
  const running = due !== whole || days.to >= today;
  const thisMonth = scheduleIn(client, monthOf(today));
  const absences = absencesOf(client, sessions).filter(({ day }) => isWithin(day, days));
  if (due === undefined && services === 0 && absences.length === 0) return null;

  const dateStyle = needYears([...absences, { day: days.to }]) ? 'dated' : 'short';
  function absenceText({ day, reason, madeUpOn }: DatedAbsence): string {
    const madeUp = writer.list(madeUpOn.map((on) => writer.day(on, dateStyle)));
    const about = [
      t(`minutes.reasons.${reason}`).toLowerCase(),
      madeUp && t('clinic.service.madeUp', { days: madeUp }),
    ];
    return `${writer.day(day, dateStyle)} (${about.filter(Boolean).join(', ')})`;
  }
  const kinds = SERVICE_KINDS.filter((kind) => byKind[kind] > 0).map((kind) =>
    t(`clinic.service.kinds.${kind}`, { minutes: number(byKind[kind]) }),
  );
  const details = [
    services > 0 && t('clinic.service.services', { count: services, kinds: kinds.join(', ') }),
    makeUp > 0 && t('clinic.service.makeUp', { minutes: number(makeUp) }),
    toConfirm > 0 && t('clinic.service.toConfirm', { count: toConfirm }),
    dueFrom && t('clinic.service.dueFrom', { day: writer.day(dueFrom, 'full') }),
    due !== whole && thisMonth?.per === 'month' && t('clinic.service.byMonthEnd'),
  ];
  return (
    <section className={styles.minutes} aria-label={t('clinic.service.title')}>
      <p>
        <strong>
          {t('clinic.service.title')}:{' '}
          {t(`clinic.service.${due === undefined ? 'given' : running ? 'givenOfDueSoFar' : 'givenOfDue'}`, {
            given: number(given),
            due: number(due ?? 0),
          })}
        </strong>{' '}
        {details.filter(Boolean).join(' ')}
      </p>
      {absences.length > 0 && (
        <p>
          <strong>{t('clinic.service.missed', { count: absences.length })}</strong>{' '}
          {absences.map(absenceText).join('; ')}.
        </p>
      )}
    </section>
  );
}
