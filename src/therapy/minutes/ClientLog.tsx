import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { sessionsOf } from '../../storage/sessions';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { daysOfMonth, scheduleIn } from '../measures/minutes';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { clientAddress, paperAddress } from '../workspace/addresses';
import { localDay } from '../workspace/days';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import { useAbsenceDialog } from './AbsenceDialog';
import { DueEditor, FirstDayField } from './DueFields';
import { LogTable } from './LogTable';
import styles from './minutes.module.css';
import { dueText } from './minutesText';
import { clientMonth } from './month';
import { MonthSheet } from './MonthSheet';

/** One client's month: their totals, and what happened on each day. */
export function ClientLog({ client, month }: { client: Client; month: string }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const absence = useAbsenceDialog(client, 'log');
  const [changing, setChanging] = useState(false);
  const today = localDay();
  const row = sessions && clientMonth(client, sessions, month, today);
  const { from, to } = daysOfMonth(month);
  const day = to < today ? to : from > today ? from : today;

  return (
    <MonthSheet
      month={month}
      client={client}
      rows={row && [row]}
      about={dotted([
        client.pupilId && t('minutes.log.id', { id: client.pupilId }),
        client.school,
        client.sample && t('clinic.caseload.sample'),
      ])}
      controls={
        <>
          <GoButton to={paperAddress({ clientId: client.id, day: day < today ? day : undefined })} icon="plus">
            {t('minutes.log.service')}
          </GoButton>
          <Target onActivate={() => absence.open({ day, anyDay: true })}>
            <Icon name="ban" />
            {t('minutes.log.markAbsence')}
          </Target>
          <GoButton to={clientAddress(client.id)}>{t('clinic.summary.clientPage')}</GoButton>
          {absence.dialog}
        </>
      }
    >
      {row && (
        <>
          <div className={styles.line}>
            <p>
              {dotted([
                dueText(writer, row.due === undefined ? undefined : scheduleIn(client, month)),
                row.dueFrom && t('minutes.due.since', { day: writer.day(row.dueFrom, 'short') }),
              ])}
            </p>
            <Target aria-expanded={changing} onActivate={() => setChanging(!changing)}>
              {t(changing ? 'common.done' : 'minutes.due.change')}
            </Target>
          </div>
          {changing && (
            <div className={styles.due} data-screen-only>
              <DueEditor key={month} client={client} sessions={row.sessions} month={month} />
              <FirstDayField client={client} sessions={row.sessions} />
            </div>
          )}
          <Panel title={t('minutes.log.title')}>
            <LogTable row={row} onAbsence={(marked) => absence.open({ day: marked })} />
          </Panel>
        </>
      )}
    </MonthSheet>
  );
}
