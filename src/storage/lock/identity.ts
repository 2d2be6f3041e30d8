import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { hashOf, keyFor, tokenFor } from './deriving';

/** What others may know of a device or a recovery code: its public key, and the hash of its token for the hub. */
export interface Card {
  id: string;
  hash: string;
}

export interface Identity extends Card {
  token: string;
  privateKey: Uint8Array;
}

export function identityOf(secret: Uint8Array): Identity {
  const [privateKey, token] = [keyFor(secret, 'member/key'), tokenFor(secret, 'member/token')];
  return { id: bytesToHex(x25519.getPublicKey(privateKey)), hash: hashOf(token), token, privateKey };
}

export const cardOf = ({ id, hash }: Card): Card => ({ id, hash });

/** Only these two can make this key, so what it opens came from the other. */
export const pairKey = ({ privateKey }: Identity, otherId: string): Uint8Array =>
  keyFor(x25519.getSharedSecret(privateKey, hexToBytes(otherId)), 'member/pair');
