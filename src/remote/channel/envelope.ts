import { concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad as base64 } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { seal, unseal } from '../../storage/lock/seal';
import { LONGEST_BODY } from '../protocol';
import { KEY_BYTES, type Keys, type Pair } from './secrets';

/** Of one message, as JSON before it is deflated. */
const MOST_BYTES = 8_000_000;
/** Small, since a slice can unpack to a thousand times its size. */
const SLICE = 1024;

/** A body opens only as what it was sealed as, so that none can be sent back to its sender or moved into the log. */
export type Purpose = `${Keys['side']}/${'entry' | 'signal'}`;

export const otherSide = ({ side }: Keys): Keys['side'] => (side === 'host' ? 'guest' : 'host');

/** The guest's public key, and then the sealed JSON. Undefined if that is too large. */
export function enclose(pair: Pair, purpose: Purpose, content: object): string | undefined {
  const bytes = strToU8(JSON.stringify(content));
  if (bytes.length > MOST_BYTES) return undefined;
  const body = base64.encode(concatBytes(base64.decode(pair.guest), seal(pair.key, purpose, deflateSync(bytes))));
  return body.length > LONGEST_BODY ? undefined : body;
}

function inflate(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    if (size > MOST_BYTES) throw new RangeError('The message is too large.');
    parts.push(part);
  });
  for (let from = 0; from < bytes.length; from += SLICE) {
    inflater.push(bytes.subarray(from, from + SLICE), from + SLICE >= bytes.length);
  }
  return concatBytes(...parts);
}

/** Undefined for junk, and for what is meant for someone else. */
export function disclose(keys: Keys, purpose: Purpose, body: string): { pair: Pair; content: unknown } | undefined {
  try {
    const bytes = base64.decode(body);
    const pair = keys.pairWith(base64.encode(bytes.subarray(0, KEY_BYTES)));
    if (!pair) return undefined;
    return { pair, content: JSON.parse(strFromU8(inflate(unseal(pair.key, purpose, bytes.subarray(KEY_BYTES))))) };
  } catch {
    return undefined;
  }
}
