import { isDeepStrictEqual } from 'node:util';
import { isFinished } from '../../src/game/rules/game';
import type { Entry } from '../../src/hub/database/logs';
import type { TableNews } from '../../src/remote/protocol';
import { advanceTable, type Opening, type TableEntry } from '../../src/remote/table/advance';
import { newsFor } from '../../src/remote/table/news';
import { openTable, type HubTable } from '../../src/remote/table/table';
import type { Sent } from './Player';

export type Fault =
  | 'acknowledged entries lost'
  | 'acknowledged entries changed'
  | 'entries doubled'
  | 'entries that were refused or never sent'
  | 'gaps in the numbers'
  | 'entries that do not apply'
  | 'news that the log does not bear out'
  | 'games not finished';

/** What one table's devices sent and were told. `by` is how the log names the device. */
export interface Account {
  readonly sent: (Sent & { by: string })[];
  readonly seen: { by: string; number: number; gist: string }[];
}

/** Enough of the news to tell a different deal or move from the one that was shown. */
export function gistOf({ inside }: Pick<TableNews, 'inside'>): string {
  const { at, view } = inside?.play ?? {};
  return JSON.stringify([at, view?.hand, view?.moves.at(-1)]);
}

export const wasStored = ({ answer }: Sent): boolean => answer.ok || answer.refusal === 'repeated';

function faultsInCommands(log: readonly Entry[], { sent }: Account): Fault[] {
  const faults: Fault[] = [];
  const byId = new Map(log.map((entry) => [entry.id, entry]));
  const acknowledged = sent.filter(wasStored);
  for (const { id, by, command, answer } of acknowledged) {
    const entry = byId.get(id);
    const isSame = entry && isDeepStrictEqual(JSON.parse(entry.body), { by, command });
    if (!entry) faults.push('acknowledged entries lost');
    else if (!isSame || (answer.ok && answer.number !== entry.number)) faults.push('acknowledged entries changed');
  }
  // No two commands of a run are alike, since each names its position or its guest.
  const commands = log.filter(({ body }) => 'command' in JSON.parse(body));
  const [ids, bodies] = [new Set(acknowledged.map(({ id }) => id)), new Set<string>()];
  for (const { id, body } of commands) {
    if (bodies.has(body)) faults.push('entries doubled');
    else if (!ids.has(id)) faults.push('entries that were refused or never sent');
    bodies.add(body);
  }
  return faults;
}

/** The table after each entry, as far as they apply. */
function replay([first, ...rest]: readonly Entry[]): HubTable[] {
  if (!first) return [];
  const { plan, host, code } = JSON.parse(first.body) as Opening;
  const tables = [openTable(plan, host, code)];
  for (const { body } of rest) {
    const next = advanceTable(tables.at(-1) as HubTable, JSON.parse(body) as TableEntry);
    if (typeof next === 'string') break;
    tables.push(next);
  }
  return tables;
}

/** Holds a table's stored log against its devices' account. */
export function audit(log: readonly Entry[], account: Account): { faults: Fault[]; games: number } {
  const faults = faultsInCommands(log, account);
  const tables = replay(log);
  const last = tables.at(-1);
  if (log.some(({ number }, index) => number !== index + 1)) faults.push('gaps in the numbers');
  if (tables.length < log.length) faults.push('entries that do not apply');
  // This covers the deals and the hens' moves, which no device sent.
  for (const { by, number, gist } of account.seen) {
    const table = tables[number - 1];
    const news = table && newsFor(table, { device: by, hasRounds: true }, new Set());
    if (!news || gistOf(news) !== gist) faults.push('news that the log does not bear out');
  }
  // A rematch applies only to a finished game, so the earlier ones need no check.
  if (!last?.match || !isFinished(last.match.game)) faults.push('games not finished');
  return { faults, games: last?.games ?? 0 };
}
