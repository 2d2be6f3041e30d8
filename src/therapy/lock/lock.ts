import { useSyncExternalStore } from 'react';
import { onAddressChange } from '../../ui/address';
import { forgetPin, hasPin, storePin } from './pin';

export const IDLE_MINUTES = 5;

/** Going anywhere else locks, so that Back leads to the keypad. */
const THERAPIST_ADDRESS = /^#\/?(therapist|session|practice\/(handout|results))(\/|\?|$)/;

/** Only in memory, so that a reload or another tab starts locked. */
let unlocked = false;
let lastUsed = 0;
const listeners = new Set<() => void>();

function setUnlocked(value: boolean): void {
  unlocked = value;
  lastUsed = Date.now();
  for (const listener of listeners) listener();
}

export const lock = (): void => setUnlocked(false);
export const unlock = (): void => setUnlocked(true);

/** By the clock, since timers stand still while a tablet sleeps. */
function lockIfIdle(): void {
  if (unlocked && Math.abs(Date.now() - lastUsed) >= IDLE_MINUTES * 60_000) lock();
}

function noteUse(): void {
  lockIfIdle();
  lastUsed = Date.now();
}

let watching = false;

/** Never stopped: the lock must also close while no gate is on screen. */
function watch(): void {
  if (watching) return;
  watching = true;
  onAddressChange((hash) => THERAPIST_ADDRESS.test(hash) || lock());
  window.addEventListener('pagehide', lock);
  window.addEventListener('storage', () => listeners.forEach((listener) => listener()));
  for (const type of ['pointerdown', 'keydown', 'wheel', 'input']) {
    window.addEventListener(type, noteUse, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', lockIfIdle);
  setInterval(lockIfIdle, 5000);
}

function subscribe(listener: () => void): () => void {
  watch();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useHasPin(): boolean {
  return useSyncExternalStore(subscribe, hasPin);
}

export function useLocked(): boolean {
  return useSyncExternalStore(subscribe, () => !unlocked && hasPin());
}

/** Gives the recovery code. */
export async function setPin(pin: string): Promise<string> {
  unlock();
  const code = await storePin(pin);
  unlock();
  return code;
}

export function removePin(): void {
  forgetPin();
  unlock();
}
