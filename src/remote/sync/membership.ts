import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { cardOf, identityOf, type Identity } from '../../storage/lock/identity';
import { newKey } from '../../storage/lock/seal';
import { LONGEST_NAME } from '../../storage/records/fields';
import type { Ledger } from '../../storage/sync/Ledger';
import { currentKeyId, type DeviceCard, type Ring } from './ring';

/** A device's part in a synced caseload. It is stored in the caseload, and so is encrypted. */
export interface Membership {
  /** The caseload's id on the hub. */
  caseload: string;
  /** The device's own, from which its identity comes. */
  secret: string;
  ring: Ring;
  /** The id of the latest key that is known to have reached the hub. */
  sharedKey: string;
}

export type SyncLedger = Ledger<Membership>;

export const membershipOf = (caseload: string, secret: string, ring: Ring): Membership => ({
  caseload,
  secret,
  ring,
  sharedKey: currentKeyId(ring) ?? '',
});

export const identityIn = ({ secret }: Pick<Membership, 'secret'>): Identity => identityOf(hexToBytes(secret));

/** A device that is about to join. Only its card leaves it. */
export interface Newcomer {
  secret: string;
  card: DeviceCard;
}

export function newcomer(name: string): Newcomer {
  const secret = bytesToHex(newKey());
  return { secret, card: { ...cardOf(identityIn({ secret })), name: name.slice(0, LONGEST_NAME) } };
}

/** Gives the membership afterwards, if the device has one. */
export const changeRing = (ledger: SyncLedger, change: (ring: Ring) => Ring): Promise<Membership | undefined> =>
  ledger.changeMembership((now) => ({ ...now, ring: change(now.ring) }));
