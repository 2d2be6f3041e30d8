import type { Howl } from 'howler';
import { runningAudio } from './audio';

export type Effect = 'clack' | 'chime' | 'cluck' | 'topple' | 'finish';

const FILES = import.meta.glob<string>('../../assets/sounds/*.mp3', { eager: true, query: '?url', import: 'default' });

/** A falling row would otherwise pile its clacks into one loud noise. */
const LEAST_GAP_MS = 45;

const sounds = new Map<Effect, Howl>();
const playedAt = new Map<Effect, number>();
let volumeInForce = 0;

/** From 0, which is off, to 1. */
export function setEffectsVolume(level: number): void {
  volumeInForce = level;
}

/** `force` runs from 0 to 1. */
export function playEffect(effect: Effect, force = 1, volume = volumeInForce): void {
  const now = performance.now();
  if (volume === 0 || now - (playedAt.get(effect) ?? -Infinity) < LEAST_GAP_MS) return;
  playedAt.set(effect, now);
  void runningAudio().then((audio) => {
    if (!audio) return;
    const sound =
      sounds.get(effect) ?? new audio.Howl({ src: FILES[`../../assets/sounds/${effect}.mp3`] ?? '', volume });
    sounds.set(effect, sound);
    sound.volume(volume * Math.min(1, Math.max(0, force)), sound.play());
  });
}
