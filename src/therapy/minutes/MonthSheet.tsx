import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { fileStamp } from '../../storage/time';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { useSaveFile } from '../../ui/files/useSaveFile';
import { Target } from '../../ui/input/Target';
import { csvName } from '../data/csv/csv';
import { addMonths, monthOf } from '../measures/minutes';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import { Desk } from '../workspace/Desk';
import { Aside } from '../workspace/Panel';
import { Signature, SignerFields } from '../workspace/Signature';
import { logCsv, totalsCsv } from './minutesCsv';
import { monthText } from './minutesText';
import { hasFigures, isMonth, minutesAddress, type ClientMonth } from './month';
import styles from './month.module.css';
import { MonthTable } from './MonthTable';
import { ToConfirm } from './ToConfirm';

function MonthPicker({ month, client }: { month: string; client?: Client }): ReactNode {
  const writer = useWriter();
  const step = (months: number, way: 'previous' | 'next'): ReactNode => (
    <Target
      keypad
      label={writer.t(`minutes.month.${way}`)}
      disabled={!isMonth(addMonths(month, months))}
      onActivate={() => goTo(minutesAddress(addMonths(month, months), client?.id), { replace: true })}
    >
      <Icon name={way === 'next' ? 'next' : 'back'} />
    </Target>
  );
  return (
    <div className={styles.picker}>
      {step(-1, 'previous')}
      <h2 aria-live="polite">{monthText(writer, month)}</h2>
      {step(1, 'next')}
    </div>
  );
}

/** A surplus for one client does not make up for another's shortfall, so shortfalls are summed apart. */
function Standing({ rows, alone }: { rows: readonly ClientMonth[]; alone: boolean }): ReactNode {
  const { t, number } = useWriter();
  const short = rows.map(({ difference = 0 }) => -difference).filter((minutes) => minutes > 0);
  const minutes = number(short.reduce((sum, one) => sum + one, 0));
  const waiting = rows.reduce((sum, { toConfirm }) => sum + toConfirm, 0);
  const compared = !alone && rows.some(({ due }) => due !== undefined);
  if (!compared && waiting === 0) return null;
  return (
    <p>
      {compared && (
        <strong>
          {short.length > 0
            ? t('minutes.month.short', { count: short.length, minutes })
            : t('minutes.month.noneShort')}{' '}
        </strong>
      )}
      {waiting > 0 && t('minutes.month.waiting', { count: waiting })}
    </p>
  );
}

interface MonthSheetProps {
  month: string;
  /** Missing while they are read. */
  rows?: readonly ClientMonth[];
  /** Set on one client's own page. */
  client?: Client;
  /** Whose minutes these are, for the heading. */
  about?: string;
  controls?: ReactNode;
  children?: ReactNode;
}

/** A month's minutes as a page to read, print and sign. */
export function MonthSheet({ month, rows, client, about, controls, children }: MonthSheetProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const saver = useSaveFile();
  const today = localDay();
  const running = month >= monthOf(today);
  const listed = rows?.filter(hasFigures) ?? [];
  const empty = listed.length === 0;

  const csvButton = (label: string, kind: string, write: typeof logCsv): ReactNode => (
    <Target
      disabled={empty}
      onActivate={() =>
        void saver.save(csvName(client ? [client] : [], fileStamp(), `${kind}-${month}`), write(listed))
      }
    >
      <Icon name="download" />
      {label}
    </Target>
  );

  return (
    <Desk
      title={client?.name ?? t('minutes.title')}
      subtitle={dotted([
        client && t('minutes.title'),
        monthText(writer, month),
        about,
        running && t('minutes.month.asOf', { day: writer.day(today, 'full') }),
      ])}
      back={client && minutesAddress(month)}
      actions={
        <>
          {csvButton(t('minutes.month.totalsCsv'), 'minutes', totalsCsv)}
          {csvButton(t('minutes.month.logCsv'), 'minutes-log', logCsv)}
          <Target look="accent" disabled={empty} onActivate={() => window.print()}>
            <Icon name="print" />
            {t('clinic.report.print')}
          </Target>
        </>
      }
    >
      {saver.dialog}
      <div className={styles.controls} data-screen-only>
        <MonthPicker month={month} client={client} />
        {controls}
      </div>
      {rows ? (
        <div className={styles.sheet}>
          <Standing rows={listed} alone={client !== undefined} />
          <ToConfirm key={month} rows={rows} />
          {!empty && <MonthTable rows={listed} running={running} alone={client !== undefined} />}
          {empty && !client && <p>{t('minutes.month.empty')}</p>}
          {children}
          {!empty && (
            <div className={styles.ending}>
              <Aside>
                {t('minutes.month.rule')} {running && t('minutes.month.ruleSoFar')}
              </Aside>
              <Signature />
              <SignerFields />
            </div>
          )}
        </div>
      ) : (
        <p role="status">{t('common.loading')}</p>
      )}
    </Desk>
  );
}
