import type { Settings } from '../../settings/schema';

/** What each input method is given when it starts. */
export interface Layer {
  /** The settings in force at this moment. */
  settings(): Settings;
  note(key: 'holdToOpen' | 'scanResting'): string;
  /** Aborted when the method must stop. */
  readonly signal: AbortSignal;
}

/** Listens ahead of the page's own handlers, for as long as the method runs. */
export function listen<Name extends keyof DocumentEventMap>(
  { signal }: Layer,
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
  capture = true,
): void {
  const options = { capture, passive: false };
  document.addEventListener(name, listener, options);
  signal.addEventListener('abort', () => document.removeEventListener(name, listener, options));
}

/** The focus ring is shown only to those who are using the keyboard. */
export function setKeyboardInUse(inUse: boolean): void {
  document.documentElement.toggleAttribute('data-pointing', !inUse);
}

export function isKeyboardInUse(): boolean {
  return !document.documentElement.hasAttribute('data-pointing');
}
