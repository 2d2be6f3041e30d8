import { bytesToUtf8, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { newToken } from '../../storage/id';
import { identityOf, pairKey, type Identity } from '../../storage/lock/identity';
import { newKey, seal, sealText, unseal, unsealText } from '../../storage/lock/seal';
import type { SealedRing } from '../protocol';
import { asWrittenBy, currentKeyId, RingSchema, type Ring } from './ring';

const VERSION = 1;

/** The ring is under a key of its own, of which each member has a copy in a box, by the hash of its token. */
const BodySchema = v.object({ writer: v.string(), boxes: v.record(v.string(), v.string()), sealed: v.string() });

const placeOf = (caseload: string, writer: string): string => `chicken-yard/ring/${caseload}/${writer}`;

/** Whoever has a ring's current key can act as this member, so that a hub which was put back takes later devices. */
export const holderOf = (key: string): Identity => identityOf(hexToBytes(key));

export function sealRing(caseload: string, ring: Ring, writer: Identity): SealedRing {
  const [key, place, current] = [newKey(), placeOf(caseload, writer.id), ring.keys[currentKeyId(ring) ?? '']];
  const members = [...Object.values(ring.members), ...(current ? [holderOf(current.key)] : [])];
  // A box is bound to the ring's bytes, or one member could reuse the key and pass for the writer.
  const sealed = base64.encode(sealText(key, place, JSON.stringify(ring)));
  const boxes = members.map(({ id, hash }) => [hash, base64.encode(seal(pairKey(writer, id), place + sealed, key))]);
  const body = { version: VERSION, writer: writer.id, boxes: Object.fromEntries(boxes) as object, sealed };
  return {
    id: newToken(),
    members: members.map(({ hash }) => hash),
    removed: Object.values(ring.removed).map(({ hash }) => hash),
    body: base64.encode(utf8ToBytes(JSON.stringify(body))),
  };
}

export type OpenedRing = { ring: Ring; writer: string } | 'newer' | 'damaged';

export function openRing(caseload: string, { body }: SealedRing, reader: Identity): OpenedRing {
  try {
    const parts = JSON.parse(bytesToUtf8(base64.decode(body))) as { version: number };
    if (parts.version > VERSION) return 'newer';
    const { writer, boxes, sealed } = v.parse(BodySchema, parts);
    const place = placeOf(caseload, writer);
    const key = unseal(pairKey(reader, writer), place + sealed, base64.decode(boxes[reader.hash] ?? ''));
    const ring = v.parse(RingSchema, JSON.parse(unsealText(key, place, base64.decode(sealed))));
    return { ring: asWrittenBy(writer, ring), writer };
  } catch {
    return 'damaged';
  }
}
