import { useEffect, useState } from 'react';
import { afterPaint } from '../../ui/afterPaint';
import { announce } from '../../ui/input/announce';
import { hush, say } from '../../ui/sound/speech';

/** No voice is this quick, so lines that are over sooner made no sound. */
const LEAST_MS_A_LETTER = 15;

/** The last words that were shown and said. */
export interface Said {
  readonly words: number;
  /** By `performance.now()`. */
  readonly since: number;
}

export interface Voice {
  /** Settles with whether the lines were heard, or with nothing if they were cut off. `onLine` hears of each as it begins. */
  speak(worded: () => readonly string[], onLine?: (linesLeft: number) => void): Promise<boolean | undefined>;
  stop(): void;
  /** Settles when all that was to be said has been. */
  silence(): Promise<Said>;
}

function createVoice(): Voice {
  let said: Said = { words: 0, since: 0 };
  let speaking: Promise<unknown> = Promise.resolve();
  let stops = 0;

  const deliver: Voice['speak'] = async (worded, onLine) => {
    const stopsBefore = stops;
    // What a tap changed is shown first, since wording lines and starting a voice take a while.
    await afterPaint();
    if (stops !== stopsBefore) return undefined;
    const lines = worded();
    const text = lines.join(' ');
    const own = (said = { words: text.split(' ').length, since: performance.now() });
    announce(text);
    const couldSound = navigator.userActivation?.hasBeenActive !== false;
    const isCutOff = (): boolean => stops !== stopsBefore || said !== own;
    onLine?.(lines.length);
    await Promise.all(
      lines.map(async (line, index) => {
        await say(line, { queue: index > 0 });
        if (!isCutOff()) onLine?.(lines.length - index - 1);
      }),
    );
    if (isCutOff()) return undefined;
    return couldSound && performance.now() - own.since >= LEAST_MS_A_LETTER * text.length;
  };

  return {
    speak(worded, onLine) {
      const delivered = deliver(worded, onLine);
      speaking = delivered;
      return delivered;
    },
    stop() {
      stops++;
      hush();
    },
    silence: () => speaking.then(() => said),
  };
}

/** Says lines aloud and to a screen reader, for as long as the caller is on screen. */
export function useVoice(): Voice {
  const [voice] = useState(createVoice);
  useEffect(() => voice.stop, [voice]);
  return voice;
}
