import Papa from 'papaparse';
import { outcomeOf } from '../../../storage/item';
import { itemsOf } from '../../../storage/items';
import type { Client } from '../../../storage/records/client';
import type { Session, SessionItem } from '../../../storage/records/session';
import { sessionsOf } from '../../../storage/sessions';
import { sideOf } from '../../../storage/tally';
import { sessionsWithin, type DayRange } from '../../workspace/days';

type Cell = string | number | null | undefined;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Joining thousands of small blobs holds up the page, and so would one huge text. */
const PART_LENGTH = 1_000_000;
const NEWLINE = '\r\n';
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

const yesOrNo = (truth: boolean | undefined): string => (truth ? 'yes' : 'no');

/** In brackets, or a spreadsheet would read the tile 3-5 as a date. */
const bracketed = (texts: readonly string[]): string => texts.map((text) => text && `[${text}]`).join(' ');

const pairs = (record: object = {}): string =>
  Object.entries(record)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');

function errorsOf({ responses, result, spot }: SessionItem): string {
  const kinds = responses.flatMap((response) => response.error ?? []);
  if (spot && result === 'missed') kinds.push('left-out');
  return [...new Set(kinds)].join(' ');
}

const COLUMNS: Record<string, (item: SessionItem, session: Session, client: Client) => Cell> = {
  client: (_item, _session, client) => client.name,
  session: (_item, session) => `${session.startedAt.slice(0, 10)}_${session.id}`,
  time: (item) => item.time,
  activity: (item) => item.activity,
  level: (item) => item.level,
  outcome: (item) => outcomeOf(item),
  value: (item) => item.value,
  response_ms: (item) => item.responses[0]?.ms,
  app_cues: (item) => item.cues.app,
  verbal_cues: (item) => item.cues.verbal,
  visual_cues: (item) => item.cues.visual,
  physical_cues: (item) => item.cues.physical,
  error: errorsOf,
  input: (item) => item.input,
  medium: (item) => item.medium,
  measure: (item) => item.measure,
  other_values: (item) => pairs(item.values),
  asked: (item) => bracketed([item.asked]),
  shown: (item) => bracketed(item.shown),
  responses: (item) => bracketed(item.responses.map((response) => response.choice)),
  choices: (item) => item.choices,
  side: (item) => item.spot && sideOf(item.spot.x),
  incomplete: (item) => yesOrNo(item.incomplete),
  errorless: (item) => yesOrNo(item.errorless),
  supports: (item) => item.supports.join(' '),
  dials: (item) => pairs(item.dials),
  assistance: (_item, session) => session.assistance,
  hand: (_item, session) => session.hand,
  home: (_item, session) => yesOrNo(session.home),
  sample: (_item, _session, client) => yesOrNo(client.sample),
};

function lines(rows: Cell[][]): string {
  // Some spreadsheets also split at a semicolon or a tab, which could start a formula in the middle of a name.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return rows.length === 0 ? '' : Papa.unparse(rows, { escapeFormulae: FORMULA, newline: NEWLINE, quotes }) + NEWLINE;
}

/** One row an item. Sessions are read one at a time, which leaves the page free in between. */
export async function writeCsv(
  clients: readonly Client[],
  range: DayRange = {},
  onProgress: (share: number) => void = () => {},
): Promise<Blob> {
  const cells = Object.values(COLUMNS);
  const parts: Blob[] = [];
  let text = BYTE_ORDER_MARK + lines([Object.keys(COLUMNS)]);
  for (const [place, client] of clients.entries()) {
    const sessions = sessionsWithin(await sessionsOf(client.id), range);
    for (const [at, session] of sessions.entries()) {
      const items = await itemsOf(session.id);
      text += lines(items.map((item) => cells.map((cell) => cell(item, session, client))));
      if (text.length > PART_LENGTH) {
        parts.push(new Blob([text]));
        text = '';
      }
      onProgress((place + (at + 1) / sessions.length) / clients.length);
    }
  }
  return new Blob([...parts, text], { type: 'text/csv;charset=utf-8' });
}
