import { useEffect, useState, useSyncExternalStore } from 'react';
import { useVoice, type Voice } from '../../activities/runner/useVoice';
import { newListeners } from '../../storage/listeners';

/** One moment of what something does when it is touched. */
export interface Beat {
  readonly words?: string;
  /** It lasts this long, or until its words have been said. */
  readonly ms: number;
  /** Who the words are about, if not the one who performs. */
  readonly about?: string;
}

/** Lets one thing at a time perform. Each watches only its own beat, so a tap draws nothing else again. */
export interface Show {
  perform(who: string, beats: readonly Beat[]): void;
  stop(): void;
  beatOf(who: string): number | undefined;
  words(): string | undefined;
  about(): string | undefined;
  subscribe(listener: () => void): () => void;
}

function createShow(voice: Voice): Show {
  const listeners = newListeners();
  let now: { who: string; beat: number; words?: string; about?: string } | undefined;
  const set = (next: typeof now): void => {
    now = next;
    listeners.tell();
  };
  async function play(who: string, beats: readonly Beat[]): Promise<void> {
    for (const [beat, { words, ms, about }] of beats.entries()) {
      const own = { who, beat, words, about };
      set(own);
      await Promise.all([words && voice.speak(() => [words]), new Promise((resolve) => setTimeout(resolve, ms))]);
      if (now !== own) return;
    }
    set(undefined);
  }
  return {
    perform: (who, beats) => void play(who, beats),
    stop: () => set(undefined),
    beatOf: (who) => (now?.who === who ? now.beat : undefined),
    words: () => now?.words,
    about: () => now?.about,
    subscribe: listeners.add,
  };
}

export function useShow(): Show {
  const voice = useVoice();
  const [show] = useState(() => createShow(voice));
  useEffect(() => show.stop, [show]);
  return show;
}

export const henKey = (hen: number): string => `hen-${hen}`;

/** The beat that `who` has come to, while it performs. */
export const useBeat = (show: Show, who: string): number | undefined =>
  useSyncExternalStore(show.subscribe, () => show.beatOf(who));
