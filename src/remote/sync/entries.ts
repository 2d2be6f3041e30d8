import { bytesToHex, bytesToUtf8, concatBytes, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { newToken } from '../../storage/id';
import { tokenFor } from '../../storage/lock/deriving';
import { seal, unseal } from '../../storage/lock/seal';
import { ownerOf, StoredRecordSchema } from '../../storage/records/stored';
import { RECORDS_VERSION, type SyncedRecord } from '../../storage/sync/Ledger';
import type { CaseloadEntry } from '../protocol';
import type { Membership } from './membership';
import { currentKeyId, KEY_ID_BYTES, type Ring } from './ring';

type Keys = Pick<Membership, 'caseload' | 'ring'>;
type Stored = Pick<CaseloadEntry, 'slot' | 'version' | 'body'>;

/** Stands for an id on the hub. */
export const tagOf = ({ root }: Ring, id: string): string => tokenFor(hexToBytes(root), `tag/${id}`);

export const slotOf = (ring: Ring, { kind, id }: SyncedRecord): string =>
  tagOf(ring, kind === 'deletion' ? `deletion/${id}` : id);

const placeOf = (caseload: string, { slot, version }: Omit<Stored, 'body'>): string =>
  `chicken-yard/entry/${caseload}/${slot}/${version}`;

const keyWithId = ({ keys }: Ring, id: string): Uint8Array => hexToBytes(keys[id]?.key ?? '');

/** It throws if the ring has no current key. */
export function sealEntry({ caseload, ring }: Keys, record: SyncedRecord, version = RECORDS_VERSION): CaseloadEntry {
  const [slot, keyId] = [slotOf(ring, record), currentKeyId(ring) ?? ''];
  const packed = deflateSync(utf8ToBytes(JSON.stringify(record)));
  const sealed = seal(keyWithId(ring, keyId), placeOf(caseload, { slot, version }), packed);
  const isDeletion = record.kind === 'deletion';
  return {
    id: newToken(),
    slot,
    version,
    owner: isDeletion ? slot : tagOf(ring, ownerOf(record)),
    ...(isDeletion && record.deleted && { erases: tagOf(ring, record.id) }),
    body: base64.encode(concatBytes(hexToBytes(keyId), sealed)),
  };
}

/** An entry from a later version gives its record too, if this version can make sense of it. */
export function openEntry(
  { caseload, ring }: Keys,
  entry: Stored,
): { record?: SyncedRecord; fault?: 'newer' | 'damaged' } {
  const isNewer = entry.version > RECORDS_VERSION;
  try {
    const bytes = base64.decode(entry.body);
    const key = keyWithId(ring, bytesToHex(bytes.subarray(0, KEY_ID_BYTES)));
    const packed = unseal(key, placeOf(caseload, entry), bytes.subarray(KEY_ID_BYTES));
    const record: unknown = JSON.parse(bytesToUtf8(inflateSync(packed)));
    // Only a member can have sealed it, so what breaks the schema is something that this version does not know.
    if (!v.is(StoredRecordSchema, record)) return { fault: 'newer' };
    return isNewer ? { record, fault: 'newer' } : { record };
  } catch {
    return { fault: isNewer ? 'newer' : 'damaged' };
  }
}
