import { base64urlnopad, hex } from '@scure/base';
import { tokenFor } from '../../../storage/lock/deriving';
import { newKey, seal, unseal } from '../../../storage/lock/seal';

const ID_BYTES = 10;

const placeOf = (assignmentId: string): string => `chicken-yard-results/${assignmentId}`;

export const newResultsKey = (): string => base64urlnopad.encode(newKey());

/** For the hub, which cannot work back from it to the key. */
export const mailTokenOf = (key: string, purpose = 'token'): string =>
  tokenFor(base64urlnopad.decode(key), `mail/${purpose}`);

/** The assignment's id stays readable in front, so that the therapist's app can find the key. */
export function sealResults(key: string, assignmentId: string, deflated: Uint8Array): Uint8Array {
  const sealed = seal(base64urlnopad.decode(key), placeOf(assignmentId), deflated);
  const bytes = new Uint8Array(ID_BYTES + sealed.length);
  bytes.set(hex.decode(assignmentId));
  bytes.set(sealed, ID_BYTES);
  return bytes;
}

export const assignmentIdOf = (bytes: Uint8Array): string => hex.encode(bytes.subarray(0, ID_BYTES));

/** Undefined if none of the keys opens the bytes. A changed byte looks the same as a wrong key. */
export function unsealResults(keys: readonly string[], bytes: Uint8Array): Uint8Array | undefined {
  for (const key of keys) {
    try {
      return unseal(base64urlnopad.decode(key), placeOf(assignmentIdOf(bytes)), bytes.subarray(ID_BYTES));
    } catch {
      continue;
    }
  }
  return undefined;
}
