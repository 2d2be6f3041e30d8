import type { Client } from '../../storage/records/client';
import { csvFile } from '../data/csv/csv';
import { isService, scheduleIn, serviceKindOf } from '../measures/minutes';
import { logOf, type ClientMonth, type LogEntry } from './month';

export const TOTALS_COLUMNS = [
  ...['client', 'pupil_id', 'school', 'month', 'given', 'due', 'due_so_far', 'difference'],
  ...['individual', 'group', 'remote', 'make_up', 'services', 'absences', 'to_confirm'],
  ...['due_minutes', 'due_per', 'sample', 'client_id', 'due_from'],
] as const;

export const LOG_COLUMNS = [
  ...['client', 'pupil_id', 'school', 'day', 'entry', 'minutes', 'service', 'make_up', 'make_up_for'],
  ...['reason', 'note', 'made_up_on', 'sample', 'client_id', 'session_id'],
] as const;

type Row<Columns extends readonly string[]> = Partial<Record<Columns[number], string | number>>;

const yesOrNo = (fact: unknown): string => (fact ? 'yes' : 'no');

function whose({ name, pupilId, school, sample, id }: Client): Row<typeof TOTALS_COLUMNS> & Row<typeof LOG_COLUMNS> {
  return { client: name, pupil_id: pupilId, school, sample: yesOrNo(sample), client_id: id };
}

function totalsRow(row: ClientMonth): Row<typeof TOTALS_COLUMNS> {
  const { client, month, given, due, difference, byKind, services, absences } = row;
  const schedule = due === undefined ? undefined : scheduleIn(client, month);
  return {
    ...whose(client),
    ...{ month, given, due, difference, ...byKind, services, absences },
    due_so_far: row.dueSoFar,
    make_up: row.makeUp,
    to_confirm: row.toConfirm,
    due_minutes: schedule?.minutes,
    due_per: schedule?.per,
    due_from: row.dueFrom,
  };
}

function logRow(entry: LogEntry): Row<typeof LOG_COLUMNS> {
  if ('absence' in entry) {
    const { day, reason, note, madeUpOn } = entry.absence;
    return { day, entry: 'absence', reason, note, made_up_on: madeUpOn.join(' ') };
  }
  const { day, session } = entry;
  return {
    day,
    entry: isService(session) ? 'service' : 'to confirm',
    minutes: session.minutes,
    service: serviceKindOf(session),
    make_up: yesOrNo(session.makeUp),
    make_up_for: session.makeUp?.for,
    session_id: session.id,
  };
}

export const totalsCsv = (rows: readonly ClientMonth[]): Blob => csvFile(TOTALS_COLUMNS, rows.map(totalsRow));

export function logCsv(rows: readonly ClientMonth[]): Blob {
  const entries = rows.flatMap((row) => logOf(row).map((entry) => ({ ...whose(row.client), ...logRow(entry) })));
  return csvFile(LOG_COLUMNS, entries);
}
