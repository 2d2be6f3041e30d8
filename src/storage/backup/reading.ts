import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { jsonReader } from '../jsonReader';
import { digestOf } from '../lock/locks';
import {
  CASELOAD_KINDS,
  checked,
  isRealClient,
  StoredRecordSchema,
  type CaseloadKind,
  type StoredDeletion,
  type StoredRecord,
} from '../records/stored';
import { parseOrRefuse, problemOf, Refusal } from '../refusal';
import { fromVersion1 } from '../version1';
import { bytesOf, PACKING, unpacked, type Bytes } from './bytes';
import { decrypt } from './encryption';
import { BACKUP_FORMAT, BACKUP_LIMIT, BACKUP_VERSION, FAMILY_FORMAT, HeaderSchema, type OnProgress } from './format';
import { readLocked, type BackupLock } from './lockedFile';

/** About this many bytes of the file make one batch. */
const BATCH_SIZE = 500_000;

/** A backup that has passed every check, in today's shape whatever its version. */
export interface Backup {
  madeAt: string;
  ids: Record<CaseloadKind, Set<string>>;
  /** The clients' names, by id. */
  names: Map<string, string>;
  itemCount: number;
  deletions: StoredDeletion[];
  /** All other records, in deflated batches, so that a large backup fits in memory while its preview is open. */
  packed: Uint8Array[];
  /** Whether it holds a client who is not a sample. */
  isReal: boolean;
  lock?: BackupLock;
}

export function* batchesOf({ packed }: Backup): Generator<StoredRecord[]> {
  for (const batch of packed) yield JSON.parse(strFromU8(inflateSync(batch))) as StoredRecord[];
}

function emptyBackup(): Backup {
  const ids = Object.fromEntries(CASELOAD_KINDS.map((kind) => [kind, new Set()])) as Backup['ids'];
  return { madeAt: '', ids, names: new Map(), itemCount: 0, deletions: [], packed: [], isReal: false };
}

async function readContents(bytes: Bytes, lock?: BackupLock): Promise<Backup> {
  const backup = emptyBackup();
  const versions = new Set<number>();
  const batch: StoredRecord[] = [];
  let count = 0;

  function onEntry(entry: unknown): void {
    // The file's version may come after its records, so a record's own shape says how to read it.
    const version = 'stamps' in Object(entry) ? BACKUP_VERSION : 1;
    const record = version === 1 ? checked(fromVersion1(entry)) : parseOrRefuse(StoredRecordSchema, entry);
    if (backup.ids[record.kind].has(record.id)) throw new Refusal('damaged');
    versions.add(version);
    backup.ids[record.kind].add(record.id);
    count++;
    backup.isReal ||= isRealClient(record);
    if (record.kind === 'client') backup.names.set(record.id, record.name);
    if (record.kind === 'session') backup.itemCount += record.items.length;
    if (record.kind === 'deletion') backup.deletions.push(record);
    else batch.push(record);
  }

  function packBatch(): void {
    if (batch.length > 0) backup.packed.push(deflateSync(strToU8(JSON.stringify(batch.splice(0))), PACKING));
  }

  const fields = Object.keys(HeaderSchema.entries);
  const list = { field: 'records', onEntry };
  const reader = jsonReader({ name: BACKUP_FORMAT, version: BACKUP_VERSION, otherBackup: FAMILY_FORMAT, fields, list });
  let [size, packedUpTo] = [0, 0];
  for await (const piece of bytes) {
    size += piece.length;
    if (size > BACKUP_LIMIT) throw new Refusal('tooLarge');
    reader.write(piece);
    if (size - packedUpTo < BATCH_SIZE) continue;
    packBatch();
    packedUpTo = size;
  }
  packBatch();

  const found = reader.end();
  const header = parseOrRefuse(HeaderSchema, found);
  if (header.count !== count || [...versions].some((version) => version !== found.version))
    throw new Refusal('damaged');
  // The records name the wraps that they came with, so that a changed wrap is noticed even if the other was used.
  if (lock && header.lock !== digestOf(lock)) throw new Refusal('damaged');
  return { ...backup, madeAt: header.madeAt, lock };
}

/** Suggested words are passed on by voice, so their capitals and spacing are tried in the plain form too. */
async function decryptAsDictated(file: Blob, passphrase?: string, onProgress?: OnProgress): Promise<Bytes | undefined> {
  const plain = passphrase?.trim().toLowerCase().replace(/\s+/g, ' ');
  try {
    return await decrypt(file, passphrase, onProgress);
  } catch (error) {
    if (problemOf(error) !== 'wrongPassphrase' || plain === passphrase) throw error;
    return decrypt(file, plain, onProgress);
  }
}

/** Checks a whole file and changes nothing. `passphrase` may be a recovery code. Reading fails only with a `Refusal`. */
export async function readBackup(file: Blob, passphrase?: string, onProgress?: OnProgress): Promise<Backup> {
  try {
    if (file.size > BACKUP_LIMIT) throw new Refusal('tooLarge');
    const locked = await readLocked(file, passphrase, onProgress);
    if (locked) return await readContents(unpacked(locked.bytes), locked.lock);
    return await readContents(
      unpacked((await decryptAsDictated(file, passphrase, onProgress)) ?? bytesOf(file, onProgress)),
    );
  } catch (error) {
    throw new Refusal(problemOf(error));
  }
}
