import type { OnProgress } from '../backup/format';
import { forgetBackup } from '../backup/lastBackup';
import { followSessionEdits } from '../backup/mark';
import { declareSealed, disconnect } from '../database';
import { forgetAll } from '../door';
import { newId } from '../id';
import { openCaseload, recordsPlace, setPlace, type Caseload } from '../place';
import { Refusal } from '../refusal';
import { saveHeld } from '../saving';
import { localTimestamp } from '../time';
import { refreshWatchers } from '../watch';
import { opensAClient } from './damage';
import type { Card } from './identity';
import { addLock, isInUse, putInUse, removeLock, updateLock, type Lock } from './locks';
import { forgetOldPin, hasOldPin } from './oldPin';
import { sealRescue } from './rescue';
import { sealPin, unsealPin } from './secrets';
import { changeLock } from './state';
import { takeIn } from './takingIn';
import type { Wraps } from './wraps';

/** A key with its wraps: a new one, or the one that came with a backup. */
export interface WrappedKey extends Wraps {
  key: Uint8Array;
}

const noProgress: OnProgress = () => {};

/** Whether plain records lie beside this caseload, behind a PIN that its owner has not given. */
export const leavesPlainRecords = (lock: Lock): boolean => Boolean(lock.withoutOldPin) && hasOldPin();

async function enter(lock: Lock, key: Uint8Array, onProgress: OnProgress): Promise<void> {
  const before = openCaseload();
  const caseload: Caseload = before?.id === lock.id ? before : { id: lock.id, key };
  if (before && before !== caseload) {
    await saveHeld();
    disconnect(before);
  }
  try {
    if (!leavesPlainRecords(lock)) {
      await takeIn(caseload, onProgress, () => setPlace(caseload));
      forgetOldPin();
    }
  } catch (error) {
    // A caseload that is whole opens even on a full disk. One that is half filled must not pass for whole.
    if (lock.filling) {
      setPlace('locked');
      disconnect(caseload);
      throw error;
    }
  }
  // If this fails, the next unlocking finds nothing left to move, and does it then.
  if (lock.filling) await updateLock(lock.id, { filling: undefined }).catch(() => undefined);
  setPlace(caseload);
  followSessionEdits();
  refreshWatchers();
  void saveHeld();
}

/** Opens a caseload, and puts it in use if it was set aside. A key that is not its own is refused. */
export function openLock(lock: Lock, key: Uint8Array, onProgress = noProgress): Promise<void> {
  return changeLock(async () => {
    await checkKey(lock, key);
    if (!isInUse(lock)) await putInUse(lock.id);
    await enter(lock, key, onProgress);
  });
}

/** A key is a caseload's own if it opens the PIN or, should that be damaged, a client. */
export async function checkKey({ id, pin }: Lock, key: Uint8Array): Promise<void> {
  if (unsealPin({ id, key }, pin) === undefined && !(await opensAClient({ id, key }))) throw new Refusal('damaged');
}

/** Makes the lock and encrypts what is here. Gives false if another tab has made one meanwhile. */
export function makeLock(
  { key, passphrase, recovery }: WrappedKey,
  { pin, withoutOldPin, rescue }: { pin?: string; withoutOldPin?: boolean; rescue?: Card } = {},
  onProgress = noProgress,
): Promise<boolean> {
  return changeLock(async () => {
    const id = newId();
    const secrets = { passphrase, recovery, pin: sealPin({ id, key }, pin), rescue: sealRescue({ id, key }, rescue) };
    const lock = { id, madeAt: localTimestamp(), ...secrets, filling: true, withoutOldPin };
    if (!(await addLock(lock))) return false;
    await enter(lock, key, onProgress);
    return true;
  });
}

/** For when the old PIN turns up after all. */
export function takeInPlainRecords(lock: Lock, onProgress = noProgress): Promise<void> {
  return changeLock(async () => {
    const caseload = openCaseload();
    if (caseload?.id !== lock.id) return;
    await takeIn(caseload, onProgress);
    forgetOldPin();
    refreshWatchers();
  });
}

/** Destroys nothing: the caseload's passphrase or code still opens it. */
export function startAfresh(): Promise<void> {
  return changeLock(() => putInUse());
}

/** Erases the open caseload and its lock, or with no lock the samples. Caseloads that are set aside stay. */
export async function eraseRecords(): Promise<void> {
  const place = recordsPlace();
  await changeLock(async () => {
    await forgetAll(place);
    forgetBackup();
    refreshWatchers();
    if (place !== 'plain') await removeLock(place.id);
  });
  if (place === 'plain') return;
  // The database is empty by now, and a frozen tab could keep this waiting.
  declareSealed(place.id)
    .delete()
    .catch(() => undefined);
}
