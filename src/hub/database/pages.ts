import { sql } from 'kysely';
import { PAGE_LENGTH, type Mark, type Page } from '../../remote/protocol';
import { LIMITS } from '../limits';
import type { Database } from './schema';

/** Neither database has to load a body to know its length. */
export const BODY_BYTES = sql<number>`octet_length(body)`;
/** Written out, so that the databases can match it to an index. */
export const HAS_BODY = sql<boolean>`body <> ''`;

const MOST_ON_PAGE = 250;
/** The sizes of this many rows are looked at for a page. The one over shows whether there are more. */
export const ROWS_TO_SIZE = MOST_ON_PAGE + 1;

export const weightOf = ({ body }: { body: string }): number => body.length + LIMITS.rowBytes;

/** Where a page of these rows ends. It has at least one, if there is any. */
export function endOfPage(rows: readonly { number: number; bytes: number }[]): { last: number; more: boolean } {
  let [taken, length] = [0, 0];
  for (const { bytes } of rows.slice(0, MOST_ON_PAGE)) {
    length += bytes + LIMITS.rowBytes;
    if (taken > 0 && length > PAGE_LENGTH) break;
    taken++;
  }
  return { last: rows[taken - 1]?.number ?? 0, more: taken < rows.length };
}

export async function lastMark(database: Database, log: string): Promise<Mark | null> {
  const marks = database.selectFrom('entries').select(['number', 'id']).where('log', '=', log);
  return (await marks.orderBy('number', 'desc').limit(1).executeTakeFirst()) ?? null;
}

export async function numberOf(database: Database, log: string, id: string): Promise<number | undefined> {
  const found = database.selectFrom('entries').select('number').where('log', '=', log).where('id', '=', id);
  return (await found.executeTakeFirst())?.number;
}

type Row = Mark & { body: string; slot: string | null; version: number | null };

export async function pageAfter(still: Database, log: string, after: Mark | null): Promise<Page<Row>> {
  const lost = after !== null && (await numberOf(still, log, after.id)) !== after.number;
  const later = still
    .selectFrom('entries')
    .where('log', '=', log)
    .where('number', '>', after && !lost ? after.number : 0)
    .where(BODY_BYTES, '>', 0)
    .orderBy('number');
  const sizes = later.select(['number', BODY_BYTES.as('bytes')]).limit(ROWS_TO_SIZE);
  const { last, more } = endOfPage(await sizes.execute());
  const entries = await later.select(['number', 'id', 'slot', 'version', 'body']).where('number', '<=', last).execute();
  const end = more ? entries.at(-1) : await lastMark(still, log);
  return { lost, entries, mark: end ? { number: end.number, id: end.id } : null, more };
}
