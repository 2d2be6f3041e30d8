import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { isService, monthOf } from '../measures/minutes';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import { GivenBar } from './GivenBar';
import styles from './minutes.module.css';
import { monthText } from './minutesText';
import { clientMonth, minutesAddress } from './month';

/** This month's minutes in one line, for a client who has any. */
export function ClientMinutes({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const writer = useWriter();
  const { t, number } = writer;
  const today = localDay();
  const { month, given, due, difference = 0, toConfirm } = clientMonth(client, sessions, monthOf(today), today);
  if (due === undefined && !sessions.some(isService)) return null;
  const figures = { month: monthText(writer, month), given: number(given), due: number(due ?? 0) };
  return (
    <Panel wide title={t('minutes.title')}>
      <div className={styles.line}>
        <p className={styles.words}>
          <strong className={styles.capital}>
            {t(due === undefined ? 'minutes.client.given' : 'minutes.client.givenOfDue', figures)}
          </strong>
          <span className={styles.capital}>
            {dotted([
              difference < 0 && t('minutes.client.short', { minutes: number(-difference) }),
              toConfirm > 0 && t('minutes.client.toConfirm', { number: toConfirm }),
            ])}
          </span>
        </p>
        <GivenBar given={given} due={due} />
        <GoButton to={minutesAddress(month, client.id)}>{t('minutes.log.title')}</GoButton>
      </div>
    </Panel>
  );
}
