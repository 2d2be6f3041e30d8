import type { Locale } from './translator';

const FILES = import.meta.glob<Locale>('../assets/locales/*.ts', { import: 'default' });

const PART_FILES = import.meta.glob<Locale>('../assets/locales/*/{home,start}.ts', { import: 'default' });

const LOADERS = new Map(Object.entries(FILES).map(([path, load]) => [path.replace(/^.*\/|\.\w+$/g, ''), load]));

/** The code of every language that has a locale file. */
export const LANGUAGES = [...LOADERS.keys()];

/** The language asked for if there is a file for it, else the browser's, else English. */
export function chooseLanguage(asked: string, browserLanguages: readonly string[]): string {
  const wanted = [asked, ...browserLanguages.map((tag) => tag.toLowerCase().split('-')[0] ?? '')];
  return wanted.find((code) => LOADERS.has(code)) ?? 'en';
}

/** Each part holds those before it: Home's words, all that a family's game and activities need, and every word. */
export const PARTS = ['home', 'start', 'whole'] as const;
export type Part = (typeof PARTS)[number];

/** A language may also come in one piece. */
export function loadPart(language: string, part: Part): Promise<Locale> {
  return PART_FILES[`../assets/locales/${language}/${part}.ts`]?.() ?? loadLocale(language);
}

export function loadLocale(language: string): Promise<Locale> {
  return LOADERS.get(language)?.() ?? Promise.reject(new Error(`No locale file for ${language}`));
}
