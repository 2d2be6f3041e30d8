import { useMemo } from 'react';
import { useWords } from '../../words/useWords';
import { createWriter, type Writer } from './writer';

function localeOf(language: string): string {
  return navigator.languages.find((tag) => /^\w+-[A-Z]{2}$/.test(tag) && tag.startsWith(`${language}-`)) ?? language;
}

/** Dates follow the browser's region where it speaks the app's language: "March 3" or "3 March". */
export function useWriter(): Writer {
  const { t, language } = useWords();
  return useMemo(() => createWriter(t, localeOf(language)), [t, language]);
}
