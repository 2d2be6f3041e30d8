import en from '../../src/assets/locales/en';
import es from '../../src/assets/locales/es';
import { DEFAULT_PALETTE } from '../../src/tiles/colors';
import { createTranslator } from '../../src/words/translator';
import { phraseText } from '../../src/words/wording';

export const LOCALES = { en, es };
export const translators = { en: createTranslator('en', en), es: createTranslator('es', es) };

export const textOf = (phrase, language = 'en') => phraseText(phrase, translators[language].t, DEFAULT_PALETTE);
