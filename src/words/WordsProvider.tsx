import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { useSettings } from '../settings/context';
import { chooseLanguage, loadPart, PARTS, type Part } from './languages';
import { createTranslator, type Locale } from './translator';

interface Asking {
  readonly loaded?: Part;
  readonly failed: boolean;
  ask(part: Part): void;
}

const PartsContext = createContext<Asking>({ loaded: 'whole', failed: false, ask() {} });

const holds = (part: Part | undefined, wanted: Part): boolean => !!part && PARTS.indexOf(part) >= PARTS.indexOf(wanted);

interface WithWordsProps {
  fallback: ReactNode;
  children: ReactNode;
}

/** Loads more of the language, and shows `fallback` until it is here. */
export function WithWords({ part, fallback, children }: WithWordsProps & { part: Part }): ReactNode {
  const { loaded, failed, ask } = useContext(PartsContext);
  useEffect(() => ask(part), [ask, part]);
  if (holds(loaded, part)) return children;
  if (failed) throw new Error('The words could not be loaded.');
  return fallback;
}

export function WithAllWords(props: WithWordsProps): ReactNode {
  return <WithWords part="whole" {...props} />;
}

/** Loads the language in force. The one before it stays on screen meanwhile. */
export function WordsProvider({ first = 'start', children }: { first?: Part; children: ReactNode }): ReactNode {
  const { lang, look } = useSettings();
  const language = chooseLanguage(lang, navigator.languages);
  const [loaded, setLoaded] = useState<{ language: string; locale: Locale; part: Part }>();
  const [part, setPart] = useState(first);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    let wanted = true;
    void loadPart(language, part).then(
      (locale) => {
        if (!wanted) return;
        document.documentElement.lang = language;
        setLoaded({ language, locale, part });
      },
      (error: unknown) => {
        if (part === first) throw error;
        setFailed(true);
      },
    );
    return () => {
      wanted = false;
    };
  }, [language, part, first]);

  const translator = useMemo(() => loaded && createTranslator(loaded.language, loaded.locale, look), [loaded, look]);
  const asking = useMemo<Asking>(
    () => ({ loaded: loaded?.part, failed, ask: (wanted) => setPart((last) => (holds(last, wanted) ? last : wanted)) }),
    [loaded, failed],
  );
  return (
    translator && (
      <PartsContext value={asking}>
        <I18nextProvider i18n={translator}>{children}</I18nextProvider>
      </PartsContext>
    )
  );
}
