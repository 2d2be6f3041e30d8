import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const TOKEN_BYTES = 16;

/** A key for one purpose. It tells nothing of the secret, or of the keys for other purposes. */
export const keyFor = (secret: Uint8Array, purpose: string, bytes = 32): Uint8Array =>
  hkdf(sha256, secret, undefined, utf8ToBytes(`chicken-yard/${purpose}`), bytes);

export const tokenFor = (secret: Uint8Array, purpose: string): string =>
  bytesToHex(keyFor(secret, purpose, TOKEN_BYTES));

/** What the hub keeps in place of a token. */
export const hashOf = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)).subarray(0, TOKEN_BYTES));
