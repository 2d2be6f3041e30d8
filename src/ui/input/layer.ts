import type { Settings } from '../../settings/schema';

type Device = 'pointer' | 'keyboard' | 'switch';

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
  document.addEventListener(name, listener, { capture, signal, passive: name === 'wheel' });
}

let lastUse: { device: Device; screen: string } | undefined;

/** The focus ring is shown only to those who are using the keyboard. */
export function noteDevice(device: Device): void {
  lastUse = { device, screen: location.hash };
  document.documentElement.toggleAttribute('data-pointing', device !== 'keyboard');
}

export function isKeyboardInUse(): boolean {
  return (lastUse?.device ?? 'keyboard') === 'keyboard';
}

/** Someone who is scrolling or typing on a page must not have the scan pull it away. */
export function isHandOnPage(): boolean {
  return lastUse?.screen === location.hash && lastUse.device !== 'switch' && !document.querySelector('[data-stage]');
}
