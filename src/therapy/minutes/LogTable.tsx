import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { isService } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { serviceText } from './minutesText';
import { logOf, type ClientMonth, type LogEntry } from './month';
import styles from './month.module.css';

function whatOf(writer: Writer, entry: LogEntry): ReactNode {
  const { t } = writer;
  if ('session' in entry) return serviceText(writer, entry.session);
  const { reason, note, madeUpOn, alsoServed } = entry.absence;
  const days = writer.list(madeUpOn.map((day) => writer.day(day, 'dated')));
  return (
    <>
      <strong>{t('minutes.log.absence', { reason: t(`minutes.reasons.${reason}`) })}</strong>
      {note && (
        <p>
          <bdi>{note}</bdi>
        </p>
      )}
      {madeUpOn.length > 0 && <p>{t('minutes.absence.madeUp', { days })}</p>}
      {alsoServed && <p>{t('minutes.absence.served')}</p>}
    </>
  );
}

/** A client's month, day by day. With `onAbsence`, each line has a button that opens it. */
export function LogTable({ row, onAbsence }: { row: ClientMonth; onAbsence?(day: string): void }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const entries = logOf(row);
  if (entries.length === 0) return <p>{t('minutes.log.empty')}</p>;
  return (
    <table className={styles.log}>
      <thead>
        <tr>
          <th scope="col">{t('minutes.log.day')}</th>
          <th scope="col">{t('minutes.log.what')}</th>
          <th scope="col">{t('minutes.log.minutes')}</th>
          {onAbsence && <td data-screen-only />}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const session = 'session' in entry ? entry.session : undefined;
          const awaits = session && !isService(session);
          const day = writer.day(entry.day, 'weekday');
          return (
            <tr key={session?.id ?? entry.day}>
              <th scope="row">{day}</th>
              <td>{whatOf(writer, entry)}</td>
              <td data-look={awaits ? 'flag' : 'given'}>
                {awaits ? t('minutes.columns.toConfirm') : (session?.minutes ?? '–')}
              </td>
              {onAbsence && (
                <td data-screen-only>
                  {session ? (
                    <GoButton to={summaryAddress(session.id)} aria-description={day}>
                      {t('minutes.log.summary')}
                    </GoButton>
                  ) : (
                    <Target aria-description={day} onActivate={() => onAbsence(entry.day)}>
                      {t('minutes.log.change')}
                    </Target>
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
