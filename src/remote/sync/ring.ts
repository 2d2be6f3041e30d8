import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { canonical, compareText } from '../../storage/cells';
import { newToken } from '../../storage/id';
import { newKey } from '../../storage/lock/seal';
import { count, LONGEST_NAME } from '../../storage/records/fields';

const hex = (bytes: number): v.GenericSchema<string> => v.pipe(v.string(), v.regex(RegExp(`^[0-9a-f]{${2 * bytes}}$`)));

export const KEY_ID_BYTES = 8;

export const DeviceCardSchema = v.object({
  id: hex(32),
  hash: hex(16),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
});

const MemberSchema = v.object({
  ...DeviceCardSchema.entries,
  /** How often it has been renamed, so that no clock decides which name stands. */
  revision: count,
  addedAt: count,
  /** Only a recovery code has this: the caseload's key under that code, in base64. */
  wrap: v.optional(v.string()),
});

export const RingSchema = v.object({
  /** The caseload's own key. */
  root: hex(32),
  members: v.record(hex(32), MemberSchema),
  /** By the member's id. With the random `salt`, no member can make the key for after its own removal in advance. */
  removed: v.record(hex(32), v.object({ hash: hex(16), salt: hex(16) })),
  /** Every key that entries have been under. `after` is a digest of `removed` as it was when the key was made. */
  keys: v.record(hex(KEY_ID_BYTES), v.object({ key: hex(32), after: v.string() })),
});

export type DeviceCard = v.InferOutput<typeof DeviceCardSchema>;
export type Member = v.InferOutput<typeof MemberSchema>;

/** Who shares a caseload, and its keys. It only grows, so copies merge in any order. */
export type Ring = v.InferOutput<typeof RingSchema>;

const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, KEY_ID_BYTES));
const removalsIn = ({ removed }: Ring): string => digest(canonical(removed));

export const devicesIn = ({ members }: Ring): Member[] => Object.values(members).filter(({ wrap }) => !wrap);
export const codesIn = ({ members }: Ring): Member[] => Object.values(members).filter(({ wrap }) => wrap);

/** The id of the key that no removed member has had. Just after a removal there is none. */
export function currentKeyId(ring: Ring): string | undefined {
  const after = removalsIn(ring);
  return Object.keys(ring.keys)
    .sort()
    .find((id) => ring.keys[id]?.after === after);
}

export function withCurrentKey(ring: Ring): Ring {
  if (currentKeyId(ring)) return ring;
  const key = bytesToHex(newKey());
  return { ...ring, keys: { ...ring.keys, [digest(key)]: { key, after: removalsIn(ring) } } };
}

export function mergeRings(a: Ring, b: Ring): Ring {
  const removals = [...Object.entries(a.removed), ...Object.entries(b.removed)];
  const removed = Object.fromEntries(removals.sort(([, one], [, other]) => compareText(one.salt, other.salt)));
  const members = [...Object.values(a.members), ...Object.values(b.members)]
    .filter(({ id }) => !removed[id])
    .sort((one, other) => one.revision - other.revision || compareText(canonical(one), canonical(other)));
  const byId = Object.fromEntries(members.map((member) => [member.id, member]));
  return { root: a.root, members: byId, removed, keys: { ...b.keys, ...a.keys } };
}

export function withMember(ring: Ring, member: DeviceCard & Pick<Member, 'wrap'>): Ring {
  const known = ring.members[member.id];
  const added = { ...member, revision: (known?.revision ?? 0) + 1, addedAt: known?.addedAt ?? Date.now() };
  return mergeRings(ring, { ...ring, members: { [member.id]: added } });
}

export function without(ring: Ring, ids: readonly string[]): Ring {
  const gone = Object.values(ring.members).filter(({ id }) => ids.includes(id));
  return mergeRings(ring, {
    ...ring,
    removed: Object.fromEntries(gone.map(({ id, hash }) => [id, { hash, salt: newToken() }])),
  });
}

/** Whoever writes a ring knows its keys, so a writer who is no member of it cannot have made the current one. */
export function asWrittenBy(writer: string, ring: Ring): Ring {
  if (ring.members[writer]) return ring;
  const keys = Object.entries(ring.keys).filter(([, { after }]) => after !== removalsIn(ring));
  return { ...ring, keys: Object.fromEntries(keys) };
}

/**
 * Takes in a ring from the hub. A removed device can write one, after the hub was put back or with its help, but it is
 * no member here and lacks `sharedKey`. Of such a ring only the removals of devices count, since they give nothing away.
 */
export function takeRing(own: Ring, sharedKey: string, theirs: Ring, writer: string): Ring {
  if (theirs.root !== own.root) return own;
  const hasKey = sharedKey in own.keys && theirs.keys[sharedKey]?.key === own.keys[sharedKey]?.key;
  if (!own.removed[writer] && (writer in own.members || hasKey)) return mergeRings(own, theirs);
  return without(
    own,
    devicesIn(own).flatMap(({ id }) => (theirs.removed[id] ? id : [])),
  );
}
