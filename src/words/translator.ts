import { createInstance, type i18n } from 'i18next';
import type { Settings } from '../settings/schema';
import { PLURAL_MARK } from './wording';

export interface Locale {
  readonly [key: string]: string | Locale;
}

const PLAIN = '_plain';

/** In the plain look, a key's `_plain` variant takes its place. */
function inPlainWords(locale: Locale): Locale {
  const entries = Object.entries(locale).sort(([a], [b]) => Number(a.includes(PLAIN)) - Number(b.includes(PLAIN)));
  return Object.fromEntries(
    entries.map(([key, value]) => [key.replace(PLAIN, ''), typeof value === 'string' ? value : inPlainWords(value)]),
  );
}

export function createTranslator(language: string, locale: Locale, look: Settings['look'] = 'playful'): i18n {
  const translator = createInstance();
  void translator.init({
    lng: language,
    fallbackLng: false,
    initAsync: false,
    resources: { [language]: { translation: look === 'plain' ? inPlainWords(locale) : locale } },
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  });
  translator.services.formatter?.add('plural', (gap) => String(gap).replace(/^\uE000/, `$&${PLURAL_MARK}`));
  return translator;
}
