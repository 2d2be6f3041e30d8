import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { newId } from '../../storage/id';
import { newListeners } from '../../storage/listeners';
import { onLocalChange, writeLocal } from '../../storage/local';
import type { Lock } from '../../storage/lock/locks';
import { pinOf } from '../../storage/lock/secrets';
import { dropKey } from '../../storage/lock/state';
import { onAddressChange, readQuery } from '../../ui/address';
import { CASELOAD } from '../workspace/addresses';

// Whether the therapist's screens may show. While they may not, the key can stay in memory, and a session be saved.

export const IDLE_MINUTES = 5;
export const PIN_TRIES = 5;

const THERAPIST_ADDRESS = /^#\/?(therapist|session|practice\/(handout|results))(\/|\?|$)/i;
const PRINTOUT_ADDRESS = /^#\/?print\/./i;

/** Going anywhere else locks, so that Back leads to the keypad. A worksheet counts if it leads back to her screens. */
export function isTherapistAddress(hash: string): boolean {
  if (!PRINTOUT_ADDRESS.test(hash)) return THERAPIST_ADDRESS.test(hash);
  return readQuery(hash).get('back')?.startsWith(`${CASELOAD}/`) ?? false;
}

/** Only in memory, so that a reload or another tab starts locked. */
let unlocked = false;
let lockings = 0;
let wrongPins = 0;
let lastUsed = Date.now();
const idleListeners = newListeners();
const listeners = newListeners();

function setUnlocked(value: boolean): void {
  unlocked = value;
  lastUsed = Date.now();
  listeners.tell();
}

export function lockScreens(): void {
  lockings++;
  setUnlocked(false);
}

/**
 * Checking a secret takes a moment, in which the therapist may go home and hand the device over, and Back may bring her
 * address up again. The function that is returned says whether the screens have been locked since this call.
 */
export function watchForLocking(): () => boolean {
  const before = lockings;
  return () => lockings !== before;
}

const EVERY_TAB_KEY = 'locked-every-tab';

export function lockEveryTab(): void {
  lockScreens();
  writeLocal(EVERY_TAB_KEY, newId());
}

/** The address may have changed so lately that the page has not yet heard of it. */
export function unlockScreens(): void {
  wrongPins = 0;
  setUnlocked(isTherapistAddress(location.hash));
}

export const pinTriesLeft = (): number => Math.max(0, PIN_TRIES - wrongPins);

/** Unlocks the screens if the PIN is right. The last wrong try takes the key out of memory. */
export function tryPin(lock: Lock, typed: string): boolean {
  const isRight = pinTriesLeft() > 0 && typed === pinOf(lock);
  if (isRight) unlockScreens();
  else if (++wrongPins >= PIN_TRIES) void dropKey();
  return isRight;
}

/** By the clock, since timers stand still while a tablet sleeps. */
function lockIfIdle(): void {
  if (Math.abs(Date.now() - lastUsed) < IDLE_MINUTES * 60_000) return;
  lockScreens();
  // The touch that ends the idleness must find the secrets gone already.
  flushSync(idleListeners.tell);
}

/** Long work counts as use too, since locking would stop it. */
export function noteWork(): void {
  lastUsed = Date.now();
}

function noteUse(): void {
  lockIfIdle();
  noteWork();
}

let watching = false;

/** Never stopped: the lock must also close while no gate is on screen. */
function watch(): void {
  if (watching) return;
  watching = true;
  onAddressChange((hash) => isTherapistAddress(hash) || lockScreens());
  onLocalChange(EVERY_TAB_KEY, lockScreens);
  window.addEventListener('pagehide', lockScreens);
  for (const type of ['pointerdown', 'keydown', 'wheel', 'input']) {
    window.addEventListener(type, noteUse, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', lockIfIdle);
  setInterval(lockIfIdle, 5000);
}

function subscribe(listener: () => void): () => void {
  watch();
  return listeners.add(listener);
}

export function useScreensUnlocked(): boolean {
  return useSyncExternalStore(subscribe, () => unlocked);
}

/** For a form that holds a secret while the screens are not unlocked, and so is not removed when they lock. */
export function useWhenIdle(forget: () => void): void {
  const onIdle = useEffectEvent(forget);
  useEffect(() => {
    watch();
    return idleListeners.add(() => onIdle());
  }, []);
}
