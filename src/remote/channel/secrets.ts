import { x25519 } from '@noble/curves/ed25519.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { base64urlnopad as base64 } from '@scure/base';
import { keyFor, tokenFor } from '../../storage/lock/deriving';

const SECRET_BYTES = 16;
export const KEY_BYTES = 32;

/** All that a host needs to carry on after a reload. Whoever has it can pose as the host. */
export interface Hosting {
  readonly secret: string;
  readonly privateKey: string;
}

/** What the host and one guest share. Another holder of the link cannot work out its key. */
export interface Pair {
  /** The guest's public key, which is also its id. */
  readonly guest: string;
  readonly key: Uint8Array;
  /** Four digits for both screens. */
  readonly check: string;
}

/** One side's secrets. */
export interface Keys {
  readonly side: 'host' | 'guest';
  readonly channel: string;
  /** Undefined for a guest with whom this side shares no key. */
  pairWith(guest: string): Pair | undefined;
}

/** A guest's private key. A guest that joins again with the same one is still in. */
export const newIdentity = (): string => base64.encode(randomBytes(KEY_BYTES));

export const newHosting = (): Hosting => ({
  secret: base64.encode(randomBytes(SECRET_BYTES)),
  privateKey: newIdentity(),
});

/** For a link's fragment: 64 characters of base64url. It holds the host's public key, so nobody else can answer. */
export const linkSecretOf = ({ secret, privateKey }: Hosting): string =>
  base64.encode(concatBytes(base64.decode(secret), x25519.getPublicKey(base64.decode(privateKey))));

export const hostTokenOf = ({ privateKey }: Hosting): string => tokenFor(base64.decode(privateKey), 'channel/host');

function pairOf(link: Uint8Array, guest: string, shared: Uint8Array): Pair {
  const key = keyFor(concatBytes(shared, link, base64.decode(guest)), 'channel/pair');
  const number = keyFor(key, 'channel/check', 4).reduce((sum, byte) => sum * 256 + byte, 0);
  return { guest, key, check: String(number % 10_000).padStart(4, '0') };
}

export function hostKeys(hosting: Hosting): Keys {
  const link = base64.decode(linkSecretOf(hosting));
  const pairs = new Map<string, Pair>();
  function pairWith(guest: string): Pair | undefined {
    try {
      const pair =
        pairs.get(guest) ??
        pairOf(link, guest, x25519.getSharedSecret(base64.decode(hosting.privateKey), base64.decode(guest)));
      pairs.set(guest, pair);
      return pair;
    } catch {
      return undefined;
    }
  }
  return { side: 'host', channel: tokenFor(link, 'channel/id'), pairWith };
}

/** Undefined for a link that is cut short, or is no link at all. */
export function guestKeys(linkSecret: string, identity: string): (Keys & { pair: Pair }) | undefined {
  try {
    const [link, privateKey] = [base64.decode(linkSecret), base64.decode(identity)];
    const shared = x25519.getSharedSecret(privateKey, link.subarray(SECRET_BYTES));
    const pair = pairOf(link, base64.encode(x25519.getPublicKey(privateKey)), shared);
    const pairWith = (guest: string): Pair | undefined => (guest === pair.guest ? pair : undefined);
    return { side: 'guest', channel: tokenFor(link, 'channel/id'), pair, pairWith };
  } catch {
    return undefined;
  }
}
