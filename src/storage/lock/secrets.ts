import { openCaseload, type Caseload } from '../place';
import type { Card } from './identity';
import { updateLock, type Lock } from './locks';
import { wrapByPasskey } from './passkey';
import { rescueOf, sealRescue } from './rescue';
import { sealText, unsealText } from './seal';
import { changeLock } from './state';
import type { Wraps } from './wraps';
import { wrapKey } from './wrapsInWorker';

export const sealPin = ({ id, key }: Caseload, pin = ''): Uint8Array => sealText(key, `pin/${id}`, pin);

/** `undefined` if it does not open. The passphrase is then asked for in its place. */
export function unsealPin({ id, key }: Caseload, sealed: Uint8Array): string | undefined {
  try {
    return unsealText(key, `pin/${id}`, sealed);
  } catch {
    return undefined;
  }
}

/** The open caseload's PIN, if it has one. The PIN wraps nothing, since four digits are guessed at once. */
export function pinOf({ id, pin }: Lock): string | undefined {
  const caseload = openCaseload();
  return (caseload?.id === id && unsealPin(caseload, pin)) || undefined;
}

/** Each change is one write to the lock, and rewrites no record. */
const change = ({ id }: Caseload, fields: Partial<Lock>): Promise<void> => changeLock(() => updateLock(id, fields));

/** An empty PIN is none. */
export const changePin = (caseload: Caseload, pin: string): Promise<void> =>
  change(caseload, { pin: sealPin(caseload, pin) });

/** Replaces the passphrase, or the recovery code. */
export async function changeSecret(caseload: Caseload, which: keyof Wraps, secret: string): Promise<void> {
  const wrap = await wrapKey(caseload.key, which, secret);
  await (which === 'recovery' ? takeCode(caseload, wrap, rescueOf(secret)) : change(caseload, { passphrase: wrap }));
}

/** Puts in a recovery code by its wrap and its card, as when another device has made it. */
export const takeCode = (caseload: Caseload, recovery: Uint8Array, rescue: Card | undefined): Promise<void> =>
  change(caseload, { recovery, rescue: sealRescue(caseload, rescue) });

export async function addPasskey(caseload: Caseload, name: string): Promise<void> {
  await change(caseload, { passkey: await wrapByPasskey(caseload.key, name) });
}

export const removePasskey = (caseload: Caseload): Promise<void> => change(caseload, { passkey: undefined });
