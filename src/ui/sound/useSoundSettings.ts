import { useEffect, useLayoutEffect } from 'react';
import { useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import { useWords } from '../../words/useWords';
import { loadAudio, wakeAudio } from './audio';
import { setEffectsVolume } from './effects';
import { hush, setDelivery } from './speech';
import { localVoices, unlockSystemVoice, type Delivery } from './systemVoice';

const GESTURES = ['pointerup', 'touchend', 'keydown'] as const;
const AFTER_FIRST_PAINT_MS = 400;

export function deliveryOf({ voice, speechVolume, speechRate }: Settings, language: string): Delivery {
  return { language, voice, volume: speechVolume / 100, rate: speechRate };
}

/** Keeps speech and effects in step with the settings in force. */
export function useSoundSettings(): void {
  const settings = useSettings();
  const { language } = useWords();
  const audible = settings.speech === 'on' || settings.effects === 'on';

  // Before any screen's effect says its prompt.
  useLayoutEffect(() => {
    setDelivery(settings.speech === 'on' ? deliveryOf(settings, language) : undefined);
    setEffectsVolume(settings.effects === 'on' ? settings.effectsVolume / 100 : 0);
  }, [settings, language]);

  useEffect(() => {
    if (!audible) return;
    const loading = setTimeout(() => void loadAudio(), AFTER_FIRST_PAINT_MS);
    // Some browsers start to load their voices only when first asked.
    localVoices(language);
    const wake = (): void => void wakeAudio();
    const unlock = (): void => unlockSystemVoice(language);
    const onVisibility = (): void => (document.hidden ? hush() : wake());
    for (const gesture of GESTURES) window.addEventListener(gesture, wake, true);
    window.addEventListener('touchend', unlock, { capture: true, once: true });
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      clearTimeout(loading);
      for (const gesture of GESTURES) window.removeEventListener(gesture, wake, true);
      window.removeEventListener('touchend', unlock, true);
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }, [audible, language]);
}
