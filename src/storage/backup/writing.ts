import { Gzip } from 'fflate';
import * as v from 'valibot';
import { db } from '../database';
import { mergeItems, unpackItems } from '../items';
import { SessionSchema, type SessionItem } from '../records/session';
import { Refusal } from '../refusal';
import { clientSessions } from '../sessions';
import { localTimestamp } from '../time';
import { encrypt } from './encryption';
import { BACKUP_FORMAT, BACKUP_LIMIT, BACKUP_VERSION, type OnProgress } from './format';

const SESSIONS_AT_ONCE = 50;

export interface BackupOptions {
  /** Only this client's records. */
  clientId?: string;
  passphrase?: string;
  /** The cost of guessing the passphrase, as a power of two. */
  workFactor?: number;
  /** Items that a full disk has kept out of the database. */
  unfiled?: readonly { sessionId: string; item: SessionItem }[];
}

async function smallRecords(clientId: string | undefined): Promise<object[]> {
  const tables = {
    client: db.clients,
    plan: db.plans,
    goal: db.goals,
    assignment: db.assignments,
    deletion: db.deletions,
  };
  const records: object[] = [];
  for (const [kind, table] of Object.entries(tables)) {
    for (const record of await table.toArray()) {
      const owner = 'clientId' in record ? record.clientId : record.id;
      if (clientId === undefined || owner === clientId) records.push({ kind, ...record });
    }
  }
  return records;
}

async function sessionLines(ids: string[], unfiled: BackupOptions['unfiled'] = []): Promise<string[]> {
  const [sessions, rows] = await Promise.all([db.sessions.bulkGet(ids), db.items.bulkGet(ids)]);
  return sessions.map((session, at) => {
    const late = unfiled.filter((entry) => entry.sessionId === ids[at]).map((entry) => entry.item);
    const items = late.length > 0 ? JSON.stringify(mergeItems(unpackItems(rows[at]), late)) : (rows[at]?.json ?? '[]');
    // The items are stored as JSON already, and go in unparsed.
    return `${JSON.stringify({ kind: 'session', ...v.parse(SessionSchema, session) }).slice(0, -1)},"items":${items}}`;
  });
}

/** One record a line, all from one moment of the database. */
function writeText(options: BackupOptions, put: (text: string) => void, onProgress: OnProgress): Promise<void> {
  const { clientId, unfiled } = options;
  return db.transaction('r', db.tables, async () => {
    const records = await smallRecords(clientId);
    const ids = await (clientId === undefined ? db.sessions.toCollection() : clientSessions(clientId)).primaryKeys();
    const count = records.length + ids.length;
    const header = { format: BACKUP_FORMAT, version: BACKUP_VERSION, madeAt: localTimestamp(), count };
    let written = 0;
    const putLines = (lines: string[]): void => put(lines.map((line) => `${written++ ? ',' : ''}\n${line}`).join(''));

    put(`${JSON.stringify(header).slice(0, -1)},"records":[`);
    putLines(records.map((record) => JSON.stringify(record)));
    for (let from = 0; from < ids.length; from += SESSIONS_AT_ONCE) {
      putLines(await sessionLines(ids.slice(from, from + SESSIONS_AT_ONCE), unfiled));
      onProgress(written / count);
    }
    put('\n]}\n');
  });
}

export async function writeBackup(options: BackupOptions = {}, onProgress: OnProgress = () => {}): Promise<Blob> {
  const { passphrase, workFactor } = options;
  const parts: Blob[] = [];
  const keep = (bytes: Uint8Array): void => void parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const gzip = passphrase ? new Gzip({ level: 1 }, keep) : undefined;
  let size = 0;

  function put(text: string): void {
    const bytes = new TextEncoder().encode(text);
    size += bytes.length;
    // A backup that could not be restored is worse than none.
    if (size > BACKUP_LIMIT) throw new Refusal('tooLarge');
    if (gzip) gzip.push(bytes);
    else keep(bytes);
  }

  await writeText(options, put, (share) => onProgress(passphrase ? share * 0.8 : share));
  if (!passphrase) return new Blob(parts, { type: 'application/json' });
  gzip?.push(new Uint8Array(), true);
  return new Blob([await encrypt(new Blob(parts), passphrase, workFactor)], { type: 'application/octet-stream' });
}
