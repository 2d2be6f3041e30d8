import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Caseload } from '../place';
import { cardOf, identityOf, type Card, type Identity } from './identity';
import type { Lock } from './locks';
import { readRecoveryCode } from './recoveryCode';
import { sealText, unsealText } from './seal';

/** Who a recovery code is to a hub. It is `undefined` if the text is no recovery code. */
export function identityOfCode(typed: string): Identity | undefined {
  const code = readRecoveryCode(typed);
  return code === undefined ? undefined : identityOf(utf8ToBytes(code));
}

/** With this, a device can give new keys to the recovery code without knowing it. */
export function rescueOf(typed: string): Card | undefined {
  const identity = identityOfCode(typed);
  return identity && cardOf(identity);
}

/** It is no secret, but whoever could swap it for their own would be given the keys. */
export const sealRescue = ({ id, key }: Caseload, rescue: Card | undefined): Uint8Array | undefined =>
  rescue && sealText(key, `rescue/${id}`, JSON.stringify(cardOf(rescue)));

export function rescueIn({ rescue }: Lock, { id, key }: Caseload): Card | undefined {
  try {
    return rescue && (JSON.parse(unsealText(key, `rescue/${id}`, rescue)) as Card);
  } catch {
    return undefined;
  }
}
