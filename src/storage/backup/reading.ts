import { Gunzip } from 'fflate';
import type { Assignment } from '../records/assignment';
import type { Client } from '../records/client';
import type { Deletion } from '../records/deletion';
import type { Goal } from '../records/goal';
import type { Plan } from '../records/plan';
import { checkFormat, decoderFor, parseOrRefuse, problemOf, Refusal } from '../refusal';
import { sessionRows, type SessionRows } from '../sessions';
import { decrypted } from './encryption';
import { BACKUP_FORMAT, BACKUP_LIMIT, BACKUP_VERSION, EntrySchema, HeaderSchema, type OnProgress } from './format';
import { splitRecords } from './splitter';

/** A backup that has passed every check, ready to be stored. */
export interface Backup {
  madeAt: string;
  client: Client[];
  plan: Plan[];
  goal: Goal[];
  assignment: Assignment[];
  deletion: Deletion[];
  session: SessionRows[];
}

const SLICE = 1 << 20;
/** Small, since a slice can unpack to a thousand times its size. */
const PACKED_SLICE = 1 << 15;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function readBytes(file: Blob, take: (bytes: Uint8Array) => void, onProgress: OnProgress): Promise<void> {
  const [first, second] = await bytesOf(file.slice(0, 2));
  const gunzip = first === 0x1f && second === 0x8b ? new Gunzip(take) : undefined;
  const step = gunzip ? PACKED_SLICE : SLICE;
  for (let from = 0; from < file.size; from += step) {
    const bytes = await bytesOf(file.slice(from, from + step));
    if (gunzip) gunzip.push(bytes, from + step >= file.size);
    else take(bytes);
    onProgress(Math.min(1, (from + step) / file.size));
  }
}

async function readContents(file: Blob, onProgress: OnProgress): Promise<Backup> {
  const backup: Backup = { madeAt: '', client: [], plan: [], goal: [], assignment: [], deletion: [], session: [] };
  const seen = new Set<string>();
  const splitter = splitRecords((json) => {
    const entry = parseOrRefuse(EntrySchema, json);
    const key = `${entry.kind} ${entry.id}`;
    if (seen.has(key)) throw new Refusal('damaged');
    seen.add(key);
    if (entry.kind === 'session') {
      const { kind, items, ...record } = entry;
      backup[kind].push(sessionRows(record, items));
    } else {
      const { kind, ...record } = entry;
      (backup[kind] as object[]).push(record);
    }
  });

  let decoder: TextDecoder | undefined;
  let size = 0;
  function take(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    size += bytes.length;
    if (size > BACKUP_LIMIT) throw new Refusal('tooLarge');
    if (!decoder) {
      decoder = decoderFor(bytes);
      checkFormat(new TextDecoder(decoder.encoding).decode(bytes), BACKUP_FORMAT, BACKUP_VERSION);
    }
    splitter.push(decoder.decode(bytes, { stream: true }));
  }

  await readBytes(file, take, onProgress);
  if (size === 0) throw new Refusal('empty');
  const { madeAt, count } = parseOrRefuse(HeaderSchema, splitter.end());
  if (count !== seen.size) throw new Refusal('damaged');
  return { ...backup, madeAt };
}

/** Checks a whole file and changes nothing. It fails only with a `Refusal`. */
export async function readBackup(file: Blob, passphrase?: string, onProgress: OnProgress = () => {}): Promise<Backup> {
  try {
    if (file.size > BACKUP_LIMIT) throw new Refusal('tooLarge');
    return await readContents(await decrypted(file, passphrase), onProgress);
  } catch (error) {
    throw new Refusal(problemOf(error));
  }
}
