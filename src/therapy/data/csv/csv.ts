import Papa from 'papaparse';
import { itemsOfEach } from '../../../storage/items';
import type { Client } from '../../../storage/records/client';
import { sessionsOf } from '../../../storage/sessions';
import { sessionsWithin, type DayRange } from '../../workspace/days';
import { CSV_COLUMNS, csvRows } from './rows';

/** Without the mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Joining thousands of small blobs holds up the page, and so would one huge text. */
const PART_LENGTH = 1_000_000;
/** Few enough that the page stays free between reads. */
const SESSIONS_A_READ = 20;
const TYPE = 'text/csv;charset=utf-8';
const NEWLINE = '\r\n';
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function lines(rows: unknown[][]): string {
  // Some spreadsheets also split at a semicolon or a tab, which could start a formula in the middle of a name.
  // Those that mind quotes keep the zeros at the start of a quoted id.
  const quotes = (cell: unknown): boolean => /[;\t]|^0\d/.test(String(cell));
  return rows.length === 0 ? '' : Papa.unparse(rows, { escapeFormulae: FORMULA, newline: NEWLINE, quotes }) + NEWLINE;
}

/** A file of rows that are all at hand. */
export function csvFile<Column extends string>(
  columns: readonly Column[],
  rows: readonly Partial<Record<Column, unknown>>[],
): Blob {
  const cells = rows.map((row) => columns.map((column) => row[column]));
  return new Blob([BYTE_ORDER_MARK, lines([[...columns], ...cells])], { type: TYPE });
}

/**
 * A file's name, which tells one client's export from another's. The client's id stands for the client,
 * since a name in a list of downloads would be seen by anyone.
 */
export function csvName(clients: readonly Pick<Client, 'id'>[], stamp: string, kind = 'items'): string {
  const [only, another] = clients;
  const whose = only && !another ? `-${only.id.replace(/[^\w-]/g, '_')}` : '';
  return `chicken-yard-${kind}-${stamp}${whose}.csv`;
}

/** Rejects if any read fails, so that no file is ever partial. */
export async function writeCsv(
  clients: readonly Client[],
  range: DayRange = {},
  onProgress: (share: number) => void = () => {},
): Promise<Blob> {
  const parts: Blob[] = [];
  let text = BYTE_ORDER_MARK + lines([CSV_COLUMNS]);
  for (const [place, client] of clients.entries()) {
    const sessions = sessionsWithin(await sessionsOf(client.id), range);
    for (let from = 0; from < sessions.length; from += SESSIONS_A_READ) {
      const some = sessions.slice(from, from + SESSIONS_A_READ);
      const items = await itemsOfEach(some.map(({ id }) => id));
      const rows = some.flatMap((session, at) => csvRows(client, session, items[at] ?? []));
      text += lines(rows.map((row) => CSV_COLUMNS.map((name) => row[name])));
      if (text.length > PART_LENGTH) {
        parts.push(new Blob([text]));
        text = '';
      }
      onProgress((place + (from + some.length) / sessions.length) / clients.length);
    }
  }
  return new Blob([...parts, text], { type: TYPE });
}
