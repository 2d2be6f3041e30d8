import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { useSettings } from '../settings/context';
import { chooseLanguage, loadLocale } from './languages';
import { createTranslator, type Locale } from './translator';

/** Loads the language in force. The one before it stays on screen meanwhile. */
export function WordsProvider({ children }: { children: ReactNode }): ReactNode {
  const { lang, look } = useSettings();
  const language = chooseLanguage(lang, navigator.languages);
  const [loaded, setLoaded] = useState<{ language: string; locale: Locale }>();

  useEffect(() => {
    let wanted = true;
    void loadLocale(language).then((locale) => {
      if (!wanted) return;
      document.documentElement.lang = language;
      setLoaded({ language, locale });
    });
    return () => {
      wanted = false;
    };
  }, [language]);

  const translator = useMemo(() => loaded && createTranslator(loaded.language, loaded.locale, look), [loaded, look]);
  return translator && <I18nextProvider i18n={translator}>{children}</I18nextProvider>;
}
