import { countRecords, pagesOf } from '../door';
import { ENTRY_LIMIT } from '../jsonReader';
import { digestOf, findLock } from '../lock/locks';
import type { WrappedKey } from '../lock/opening';
import type { Wraps } from '../lock/wraps';
import { openCaseload } from '../place';
import type { StoredRecord } from '../records/stored';
import { Refusal } from '../refusal';
import { localTimestamp } from '../time';
import { gzipped, type Bytes } from './bytes';
import { encrypt } from './encryption';
import { BACKUP_FORMAT, BACKUP_LIMIT, BACKUP_VERSION, type OnProgress } from './format';
import { writeLocked } from './lockedFile';

/** A browser holds a download in memory, so a backup of more bytes than this is gzipped. */
export const PLAIN_LIMIT = 50_000_000;

export interface BackupOptions {
  /** Only this client's records. */
  clientId?: string;
  /** A one-off passphrase, in place of the caseload's lock. */
  passphrase?: string;
  /** The lock to use while no caseload is open. */
  lock?: WrappedKey;
  /** No encryption at all. */
  readable?: boolean;
  /** The cost of guessing the passphrase, as a power of two. */
  workFactor?: number;
  /** Writes that a full disk has kept out of the database. */
  held?: StoredRecord[];
}

/** What an import replaced, and the digest of a name that may now be an alias, are not for a colleague. */
function withoutImport(record: StoredRecord): StoredRecord {
  if (record.kind !== 'client' && record.kind !== 'goal') return record;
  const { imported, ...rest } = record;
  const { '/imported': _stamp, ...stamps } = record.stamps;
  return { ...rest, stamps };
}

/** One record a line. The count comes last, since another tab may save while the records are read. */
async function* backupText({ clientId, held }: BackupOptions, onProgress: OnProgress, wraps?: Wraps): Bytes {
  const encoder = new TextEncoder();
  const expected = await countRecords(clientId);
  let count = 0;
  let size = 0;
  function encode(text: string): Uint8Array {
    const bytes = encoder.encode(text);
    size += bytes.length;
    // A backup that could not be restored is worse than none.
    if (size > BACKUP_LIMIT || bytes.length > ENTRY_LIMIT) throw new Refusal('tooLarge');
    return bytes;
  }

  const head = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    madeAt: localTimestamp(),
    lock: wraps && digestOf(wraps),
  };
  yield encode(`${JSON.stringify(head).slice(0, -1)},"records":[`);
  for await (const page of pagesOf({ clientId, held })) {
    const records = clientId === undefined ? page : page.map(withoutImport);
    yield joined(records.map((record) => encode(`${count++ > 0 ? ',' : ''}\n${JSON.stringify(record)}`)));
    onProgress(count / Math.max(count, expected, 1));
  }
  yield encode(`\n],"count":${count}}\n`);
}

/** Gzip packs one long piece better and sooner than many short ones. */
function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

async function gzipFile(start: Uint8Array[], rest: Bytes): Promise<Blob> {
  async function* all(): Bytes {
    yield* start.splice(0);
    yield* rest;
  }
  const parts: Blob[] = [];
  for await (const piece of gzipped(all())) parts.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
  return new Blob(parts, { type: 'application/gzip' });
}

async function lockInHand(): Promise<WrappedKey | undefined> {
  const caseload = openCaseload();
  if (!caseload) return undefined;
  const lock = await findLock(caseload.id);
  if (!lock) throw new Error('The lock has gone.');
  return { ...lock, key: caseload.key };
}

/** A backup is under the caseload's lock, if there is one. The file's type says whether it is JSON, gzip or encrypted. */
export async function writeBackup(options: BackupOptions = {}, onProgress: OnProgress = () => {}): Promise<Blob> {
  const lock = options.passphrase || options.readable ? undefined : (options.lock ?? (await lockInHand()));
  const text = backupText(options, onProgress, lock);
  if (lock) return writeLocked(gzipped(text), lock);
  if (options.passphrase) return encrypt(gzipped(text), options.passphrase, options.workFactor);

  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of text) {
    pieces.push(piece);
    size += piece.length;
    if (size > PLAIN_LIMIT) return await gzipFile(pieces, text);
  }
  return new Blob(pieces as Uint8Array<ArrayBuffer>[], { type: 'application/json' });
}
