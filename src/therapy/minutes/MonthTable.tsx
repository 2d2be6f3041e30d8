import type { CSSProperties, ReactNode } from 'react';
import { SERVICE_KINDS } from '../../storage/records/service';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { GoButton } from '../workspace/GoButton';
import { GivenBar } from './GivenBar';
import { minutesAddress, type ClientMonth } from './month';
import styles from './month.module.css';

interface Column {
  label: string;
  of: (row: ClientMonth) => number | undefined;
  look?: 'given' | 'difference' | 'flag';
  /** It is shown even if it holds nothing but zeros. */
  always?: boolean;
}

function columnsOf({ t }: Writer, rows: readonly ClientMonth[], running: boolean): Column[] {
  const always = rows.some(({ due }) => due !== undefined);
  const columns: Column[] = [
    { label: t('minutes.columns.given'), of: (row) => row.given, look: 'given', always: true },
    { label: t('minutes.columns.due'), of: (row) => row.due, always },
    ...(running ? [{ label: t('minutes.columns.dueSoFar'), of: (row: ClientMonth) => row.dueSoFar, always }] : []),
    { label: t('minutes.columns.difference'), of: (row) => row.difference, look: 'difference', always },
    ...SERVICE_KINDS.map((kind) => ({ label: t(`minutes.kinds.${kind}`), of: (row: ClientMonth) => row.byKind[kind] })),
    { label: t('minutes.columns.makeUp'), of: (row) => row.makeUp },
    { label: t('minutes.columns.absences'), of: (row) => row.absences },
    { label: t('minutes.columns.toConfirm'), of: (row) => row.toConfirm, look: 'flag' },
  ];
  return columns.filter((column) => column.always || rows.some(column.of));
}

/** Differences have no total, since one client's surplus would hide another's shortfall. */
function totalOf({ of, look }: Column, rows: readonly ClientMonth[]): number | undefined {
  return look === 'difference' ? undefined : rows.reduce((sum, row) => sum + (of(row) ?? 0), 0);
}

/** About how many ems the table needs, which depends on the language and on the columns that are in use. */
function widthOf(columns: readonly Column[], alone = false): number {
  const letters = columns.map(({ label }) => Math.max(5, ...label.split(' ').map((word) => word.length)));
  return letters.reduce((sum, count) => sum + 0.46 * count + (alone ? 0.8 : 0.5), alone ? 0 : 7);
}

interface MonthTableProps {
  rows: readonly ClientMonth[];
  /** The month is not over. */
  running: boolean;
  /** It is one client's own page, so it has no names and no total. */
  alone?: boolean;
}

export function MonthTable({ rows, running, alone }: MonthTableProps): ReactNode {
  const writer = useWriter();
  const { t, number } = writer;
  const columns = columnsOf(writer, rows, running);

  function cell({ label, look, always }: Column, value: number | undefined, onTrack = false): ReactNode {
    let text = value === undefined || (value === 0 && !always) ? '–' : number(Math.abs(value));
    if (look === 'difference' && value) text = (value < 0 ? '−' : '+') + text;
    else if (look === 'difference' && value === 0 && onTrack) text = t('minutes.month.onTrack');
    const flagged = value !== undefined && (look === 'flag' ? value > 0 : value < 0);
    return (
      <td
        key={label}
        data-look={flagged ? 'flag' : look === 'given' ? look : undefined}
        data-column={label}
        data-empty={text === '–' || undefined}
      >
        {text}
      </td>
    );
  }

  function heading({ client, month, dueFrom }: ClientMonth): ReactNode {
    const from = dueFrom && t('minutes.due.since', { day: writer.day(dueFrom, 'short') });
    const name = (
      <span>
        <bdi>{client.name}</bdi>{' '}
        <small>{dotted([client.pupilId, client.sample && t('clinic.caseload.sample'), from])}</small>
      </span>
    );
    return (
      <th scope="row">
        <GoButton to={minutesAddress(month, client.id)} look="bare" className={styles.name}>
          {name}
        </GoButton>
        <span className={styles.printed}>{name}</span>
      </th>
    );
  }

  return (
    <div
      className={styles.scroller}
      role="group"
      aria-label={t('minutes.title')}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be reachable by keyboard
      tabIndex={0}
      style={{ '--ems': widthOf(columns, alone) } as CSSProperties}
    >
      <table className={styles.totals} data-alone={alone || undefined}>
        <thead>
          <tr>
            {!alone && <th scope="col">{t('minutes.columns.client')}</th>}
            {!alone && <td className={styles.barCell} />}
            {columns.map(({ label }) => (
              <th key={label} scope="col" className={label.includes(' ') ? undefined : styles.oneWord}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.client.id}>
              {!alone && heading(row)}
              {!alone && (
                <td className={styles.barCell}>
                  <GivenBar given={row.given} due={row.due} />
                </td>
              )}
              {columns.map((column) => cell(column, column.of(row), running))}
            </tr>
          ))}
          {rows.length > 1 && (
            <tr className={styles.total}>
              <th scope="row">{t('minutes.month.total')}</th>
              <td className={styles.barCell} />
              {columns.map((column) => cell(column, totalOf(column, rows)))}
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
