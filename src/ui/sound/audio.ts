import type * as HowlerModule from 'howler';
import { within } from '../../storage/within';

export type Audio = typeof HowlerModule;

const WAKE_MS = 300;

let loading: Promise<Audio | undefined> | undefined;
let loaded: Audio | undefined;

/** Howler loads after the first paint. Without Howler or Web Audio, the app is simply silent. */
export function loadAudio(): Promise<Audio | undefined> {
  loading ??= import('howler').then(
    (audio) => {
      audio.Howler.autoSuspend = false;
      // Howler's own unlocking closes a context that is not at 44.1 kHz, and with it goes what a gesture allowed.
      audio.Howler.autoUnlock = false;
      return (loaded = audio);
    },
    () => (loading = undefined),
  );
  return loading;
}

/** An iPad counts Web Audio as background sound, which its silent switch mutes, unless it is told otherwise. */
function playThroughSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession && audioSession.type !== 'playback') audioSession.type = 'playback';
}

/** Browsers allow this during a touch or a key press, and again after the app has been in the background. */
export function wakeAudio(): Promise<void> {
  playThroughSilentSwitch();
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
