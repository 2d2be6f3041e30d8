import { useEffect, useState, type ReactNode } from 'react';
import { chooseLanguage, LANGUAGES } from '../../words/languages';
import { useWords } from '../../words/useWords';
import { Options, Select } from '../fields/Options';
import { localVoices } from '../sound/voices';
import { useForm } from './form';

export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function LanguageField(): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const options = [
    { value: 'auto', label: t('settings.browserLanguage') },
    ...LANGUAGES.map((value) => ({ value, label: ownName(value) })),
  ];
  return (
    <Options
      label={t('settings.language')}
      value={settings.lang}
      options={options}
      onChange={(lang) => change({ lang })}
    />
  );
}

export function VoiceField(): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const language = chooseLanguage(settings.lang, navigator.languages);
  const [names, setNames] = useState<string[]>([]);

  useEffect(() => {
    const read = (): void => setNames([...new Set(localVoices(language).map(({ name }) => name))]);
    read();
    // Older Safari's speechSynthesis has no events.
    globalThis.speechSynthesis?.addEventListener?.('voiceschanged', read);
    return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', read);
  }, [language]);

  const options = [
    { value: 'auto', label: t('settings.bestVoice') },
    { value: 'clips', label: t('settings.bundledVoice') },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  const value = options.some((option) => option.value === settings.voice) ? settings.voice : 'auto';
  const Field = names.length > 2 ? Select : Options;
  return <Field label={t('settings.voice')} value={value} options={options} onChange={(voice) => change({ voice })} />;
}
