import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { newToken } from '../../storage/id';
import { cardOf, type Card } from '../../storage/lock/identity';
import { identityOfCode } from '../../storage/lock/rescue';
import { connect, type Connection } from '../connection';
import { MarkSchema, MOST_MEMBERS, type Refusal } from '../protocol';
import { identityIn, membershipOf, type Membership, type Newcomer } from './membership';
import { codesIn, devicesIn, mergeRings, RingSchema, withCurrentKey, withMember, without, type Ring } from './ring';
import { openRing, sealRing } from './sealedRing';

// The three ways to become a member: founding a caseload, a recovery code, and another device's welcome.

/** Why a device did not become a member. `needsCode`: the hub has this recovery code's caseload already, or the lock lacks its card. */
export type Turned =
  | 'notACode'
  | 'noCaseload'
  | 'needsCode'
  | 'needsInvitation'
  | 'badInvitation'
  | 'tooManyDevices'
  | 'tooManyTries'
  | 'update'
  | 'offline';

const TURNED: Partial<Record<Refusal, Turned>> = {
  noCaseload: 'noCaseload',
  removed: 'noCaseload',
  stranger: 'noCaseload',
  taken: 'needsCode',
  needsInvitation: 'needsInvitation',
  badInvitation: 'badInvitation',
  tooManyCodes: 'tooManyTries',
  malformed: 'update',
};

export const turnedBy = (refusal: string): Turned => TURNED[refusal as Refusal] ?? 'offline';

/** What a lock needs of a synced caseload. `passphrase` comes only from another device. */
export interface Arrival {
  key: Uint8Array;
  recovery: Uint8Array;
  rescue: Card;
  passphrase?: Uint8Array;
  /** Makes this device a member on the hub, if it is none yet. */
  join(): Promise<Membership | Turned>;
}

/** Somebody is waiting for these answers. The line then closes, so that nothing happens after she was told that it failed. */
const PATIENCE_MS = 12_000;

export async function askHub<Result>(work: (hub: Connection) => Promise<Result>, page?: string): Promise<Result> {
  const hub = connect({}, { token: newToken(), page });
  const timer = setTimeout(() => hub.close(), PATIENCE_MS);
  return work(hub).finally(() => (clearTimeout(timer), hub.close()));
}

/** One place on the hub's list is the current key's. */
export const hasRoom = ({ members }: Ring): boolean => Object.keys(members).length < MOST_MEMBERS - 1;

/** Recovering must always work, though each cleared browser leaves a device behind. The oldest then makes way. */
function withRoom(ring: Ring, card: Card): Ring {
  const [oldest] = devicesIn(ring).sort((a, b) => a.addedAt - b.addedAt);
  return hasRoom(ring) || ring.members[card.id] || !oldest ? ring : without(ring, [oldest.id]);
}

export const codeMember = (rescue: Card, wrap: Uint8Array): Parameters<typeof withMember>[1] => ({
  ...cardOf(rescue),
  name: '',
  wrap: base64.encode(wrap),
});

export function lockPartsOf(ring: Ring, codeId?: string): Pick<Arrival, 'key' | 'recovery' | 'rescue'> | undefined {
  const code = codesIn(ring).find(({ id }) => id === (codeId ?? id));
  return code && { key: hexToBytes(ring.root), recovery: base64.decode(code.wrap ?? ''), rescue: cardOf(code) };
}

/** Starts a caseload on the hub, with this device and the recovery code as its members. */
export function found(
  { key, recovery, rescue }: Pick<Arrival, 'key' | 'recovery' | 'rescue'>,
  { secret, card }: Newcomer,
  { invitation, page }: { invitation?: string; page?: string } = {},
): Promise<Membership | Turned> {
  const empty = { root: bytesToHex(key), members: {}, removed: {}, keys: {} };
  const ring = withCurrentKey(withMember(withMember(empty, card), codeMember(rescue, recovery)));
  const [caseload, identity] = [newToken(), identityIn({ secret })];
  return askHub(async (hub) => {
    const asked = { caseload, token: identity.token, ring: sealRing(caseload, ring, identity), invitation };
    const answer = await hub.ask({ kind: 'start', ...asked });
    return answer.ok ? membershipOf(caseload, secret, ring) : turnedBy(answer.refusal);
  }, page);
}

/** Finds the caseload that a recovery code belongs to. Nothing changes until `join`. `own` is a ring that the hub may have lost. */
export async function findByCode(
  typed: string,
  { secret, card }: Newcomer,
  { own, page }: { own?: Ring; page?: string } = {},
): Promise<Arrival | Turned> {
  const code = identityOfCode(typed);
  if (!code) return 'notACode';
  const { token } = code;

  const fetchRing = async (hub: Connection): Promise<{ caseload: string; id: string; ring: Ring } | Turned> => {
    const located = await hub.ask({ kind: 'locate', token });
    if (!located.ok) return turnedBy(located.refusal);
    const { caseload } = located;
    const page = await hub.ask({ kind: 'pull', caseload, token, after: null, ring: null });
    if (!page.ok || !page.ring) return page.ok ? 'offline' : turnedBy(page.refusal);
    const opened = openRing(caseload, page.ring, code);
    if (typeof opened === 'string') return opened === 'newer' ? 'update' : 'noCaseload';
    // What this device knows of removals must not be forgotten with the hub's.
    const ring = own?.root === opened.ring.root ? mergeRings(own, opened.ring) : opened.ring;
    return { caseload, id: page.ring.id, ring };
  };

  async function join(hub: Connection): Promise<Membership | Turned> {
    const fetched = await fetchRing(hub);
    if (typeof fetched === 'string') return fetched;
    const { caseload, id: replaces } = fetched;
    const ring = withCurrentKey(withMember(withRoom(fetched.ring, card), card));
    const sealed = sealRing(caseload, ring, identityIn({ secret }));
    const answer = await hub.ask({ kind: 'ring', caseload, token, replaces, ring: sealed });
    if (answer.ok) return membershipOf(caseload, secret, ring);
    return answer.refusal === 'stale' ? join(hub) : turnedBy(answer.refusal);
  }

  const fetched = await askHub(fetchRing, page);
  if (typeof fetched === 'string') return fetched;
  const parts = lockPartsOf(fetched.ring, code.id);
  return parts ? { ...parts, join: () => askHub(join, page) } : 'noCaseload';
}

const WelcomeSchema = v.object({
  caseload: MarkSchema.entries.id,
  ring: RingSchema,
  /** The caseload's key under the first device's passphrase, in base64. */
  passphrase: v.pipe(v.string(), v.base64()),
});

/** What a member tells a device that it has added. It holds the keys, so it goes only through a private channel. */
export type Welcome = v.InferOutput<typeof WelcomeSchema>;

/** `undefined` if the message is no welcome for this newcomer. */
export function arrivalOf(message: unknown, { secret, card }: Newcomer): Arrival | undefined {
  if (!v.is(WelcomeSchema, message) || !message.ring.members[card.id]) return undefined;
  const { caseload, ring, passphrase } = message;
  const parts = lockPartsOf(ring);
  return (
    parts && { ...parts, passphrase: base64.decode(passphrase), join: async () => membershipOf(caseload, secret, ring) }
  );
}
