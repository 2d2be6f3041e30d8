import * as v from 'valibot';
import { readLocal, readLocalOr, removeLocal, writeLocal } from '../../storage/local';

const KEY = 'pin';
const TRIES_KEY = 'pin-tries';
const FREE_TRIES = 5;
const WAIT_MS = 30_000;
const WORK_FACTOR = 10;

export const PIN_LENGTH = 4;

const PinSchema = v.object({ version: v.literal(1), pin: v.string(), recovery: v.string() });
const TriesSchema = v.object({ version: v.literal(1), wrong: v.number(), last: v.number() });

export type Verdict = 'right' | 'wrong' | 'wait';

// People reuse PINs, so only a seal that the PIN opens is kept. Unlike `crypto.subtle`, age works on plain http.
const encryption = (): Promise<typeof import('../../storage/backup/encryption')> =>
  import('../../storage/backup/encryption');

async function seal(secret: string): Promise<string> {
  return (await (await encryption()).seal(secret, WORK_FACTOR)).text();
}

async function opens(sealed: string, secret: string): Promise<boolean> {
  return (await encryption()).decrypt(new Blob([sealed]), secret).then(Boolean, () => false);
}

/** A damaged PIN still locks. */
export function hasPin(): boolean {
  return readLocal(KEY, PinSchema).status !== 'empty';
}

/** Gives the recovery code, which is not kept and cannot be shown again. */
export async function storePin(pin: string): Promise<string> {
  const code = Array.from(crypto.getRandomValues(new Uint32Array(12)), (random) => random % 10).join('');
  writeLocal(KEY, { version: 1, pin: await seal(pin), recovery: await seal(code) });
  return code.replace(/(\d{4})(?=\d)/g, '$1-');
}

export function forgetPin(): void {
  removeLocal(KEY);
  removeLocal(TRIES_KEY);
}

/** After five wrong tries in a row, each further one needs a wait, which a reload does not cut short. */
export async function tryCode(which: 'pin' | 'recovery', typed: string): Promise<Verdict> {
  const { wrong, last } = readLocalOr(TRIES_KEY, TriesSchema, { version: 1, wrong: 0, last: 0 });
  if (wrong >= FREE_TRIES && Math.abs(Date.now() - last) < WAIT_MS) return 'wait';
  const stored = readLocal(KEY, PinSchema);
  if (stored.status === 'found' && (await opens(stored.value[which], typed.replace(/\D/g, '')))) {
    removeLocal(TRIES_KEY);
    return 'right';
  }
  writeLocal(TRIES_KEY, { version: 1, wrong: wrong + 1, last: Date.now() });
  return 'wrong';
}
