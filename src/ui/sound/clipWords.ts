/** Where each clip lies in a language's sound file, by the words that it says. */
export interface ClipIndex {
  readonly version: 1;
  readonly clips: Readonly<Record<string, readonly [start: number, bytes: number]>>;
}

/** Larger numbers are read digit by digit. */
export const HIGHEST_SPOKEN_NUMBER = 100;

const GAP = /\{\{.*?\}\}|\$t\(.*?\)/;

export function wordsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}']+/gu) ?? [];
  return words.flatMap((word) => (Number(word) > HIGHEST_SPOKEN_NUMBER ? [...word] : word));
}

export function sentencesOf(text: string): string[] {
  // No look-behind here, which older iPads cannot parse.
  return text.replace(/([.!?…:])\s+/g, '$1\n').split('\n');
}

/** The stretches of a locale string that never change, each of which gets a clip. */
export function fragmentsOf(template: string): string[] {
  const fragments = template.split(GAP).flatMap(sentencesOf);
  return fragments.map((text) => text.replace(/^[\s.,!?…:;]+/, '').trim()).filter((text) => wordsOf(text).length > 0);
}

export const clipName = (text: string): string => wordsOf(text).join(' ');

export interface Reading {
  readonly clips: readonly string[];
  /** Words that no clip says, such as a player's name. */
  readonly skipped: readonly string[];
}

/** The clips that say the most of a sentence, in the fewest pieces. */
export function readWithClips(sentence: string, hasClip: (name: string) => boolean): Reading {
  const words = wordsOf(sentence);
  const cost = ({ clips, skipped }: Reading): number => skipped.length * 1000 + clips.length;
  const best: Reading[] = [{ clips: [], skipped: [] }];
  words.forEach((word, last) => {
    const readings = best.flatMap(({ clips, skipped }, first): Reading[] => {
      const name = words.slice(first, last + 1).join(' ');
      if (hasClip(name)) return [{ clips: [...clips, name], skipped }];
      return first === last ? [{ clips, skipped: [...skipped, word] }] : [];
    });
    best.push(readings.reduce((a, b) => (cost(b) < cost(a) ? b : a)));
  });
  return best.at(-1) as Reading;
}
