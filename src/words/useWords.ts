import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../settings/context';
import type { Tile } from '../tiles/tile';
import type { Phrase } from './phrase';
import { phraseText, tilePhrase } from './wording';

export interface Words {
  t: TFunction;
  language: string;
  /** A phrase as plain text, for speech and labels. */
  text(said: Phrase): string;
  tileName(tile: Tile): string;
}

export function useWords(): Words {
  const { t, i18n } = useTranslation();
  const { palette } = useSettings();
  const { language } = i18n;
  return useMemo(() => {
    const text = (said: Phrase): string => phraseText(said, t, palette);
    return { t, language, text, tileName: (tile) => text(tilePhrase(tile)) };
  }, [t, language, palette]);
}
