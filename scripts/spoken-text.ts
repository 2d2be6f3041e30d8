import { clipName, fragmentsOf, HIGHEST_SPOKEN_NUMBER } from '../src/ui/sound/clipWords';

export interface Strings {
  readonly [key: string]: string | Strings;
}

/** Every string of a locale under its dotted key. */
export function flatten(strings: Strings, prefix = ''): [key: string, text: string][] {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value] as [string, string]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Whatever lies under a `say` key, and the buttons of a play screen, which spoken labels name. */
const SPOKEN = /(^|\.)say\.|^common\.\w+$|^runner\.(repeat|undo|easier|harder|together|free)$/;

/** What each of a locale's clips must say, by the clip's name. */
export function clipTexts(locale: Strings): Map<string, string> {
  const numbers = Array.from({ length: HIGHEST_SPOKEN_NUMBER + 1 }, (_, number) => `${number}`);
  const fragments = flatten(locale).flatMap(([key, text]) => (SPOKEN.test(key) ? fragmentsOf(text) : []));
  return new Map([...numbers, ...fragments].map((text) => [clipName(text), text]));
}
