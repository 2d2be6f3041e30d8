import type * as HowlerModule from 'howler';
import { within } from './within';

export type Audio = typeof HowlerModule;

const WAKE_MS = 300;

let loading: Promise<Audio | undefined> | undefined;
let loaded: Audio | undefined;

/** Howler loads after the first paint. Without Howler or Web Audio, the app is simply silent. */
export function loadAudio(): Promise<Audio | undefined> {
  loading ??= import('howler').then(
    (audio) => {
      audio.Howler.autoSuspend = false;
      return (loaded = audio);
    },
    () => (loading = undefined),
  );
  return loading;
}

/** Browsers allow this during a touch or a key press, and again after the app has been in the background. */
export function wakeAudio(): Promise<void> {
  // Asking for the volume makes howler create its context.
  loaded?.Howler.volume();
  const context = loaded?.Howler.ctx;
  return context && context.state !== 'running' ? context.resume().catch(() => {}) : Promise.resolve();
}

/** Undefined while sound cannot play: howler would save it all up for the first touch. */
export async function runningAudio(): Promise<Audio | undefined> {
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return undefined;
  const audio = await loadAudio();
  await within(WAKE_MS, wakeAudio());
  return audio?.Howler.ctx?.state === 'running' ? audio : undefined;
}
