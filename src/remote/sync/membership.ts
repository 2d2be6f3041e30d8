import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { cardOf, identityOf, type Identity } from '../../storage/lock/identity';
import { newKey } from '../../storage/lock/seal';
import { LONGEST_NAME } from '../../storage/records/fields';
import type { Ledger } from '../../storage/sync/Ledger';
import type { DeviceCard, Ring } from './ring';

/** A device's part in a synced caseload. It is stored in the caseload, and so is encrypted. */
export interface Membership {
  /** The caseload's id on the hub. */
  caseload: string;
  /** The device's own, from which its identity comes. */
  secret: string;
  ring: Ring;
}

/** A device that has left does not start again by itself. */
export type Standing = Membership | 'stopped' | 'removed';

export type SyncLedger = Ledger<Standing>;

export const isMember = (standing: Standing | undefined): standing is Membership => typeof standing === 'object';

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
export async function changeRing(ledger: SyncLedger, change: (ring: Ring) => Ring): Promise<Membership | undefined> {
  const after = await ledger.changeMembership((now) => (isMember(now) ? { ...now, ring: change(now.ring) } : now));
  return isMember(after) ? after : undefined;
}
