import en from '../../assets/locales/en';
import es from '../../assets/locales/es';
import { createTranslator } from '../../words/translator';

const language = Intl.DateTimeFormat().resolvedOptions().locale.startsWith('es') ? 'es' : 'en';
const { t } = createTranslator(language, { en, es }[language]);

type Key = keyof typeof en.offline.command;
type Values = Record<string, string | number>;

/** One of the command's lines, in the terminal's language. */
export const say = (key: Key, values: Values = {}): string => t(`offline.command.${key}`, { replace: values });

/** Why the command cannot start. Its message is fit to print. */
export class CannotStart extends Error {
  readonly status: number = 1;

  constructor(key: Key, values?: Values) {
    super(say(key, values));
  }
}

export class BadUsage extends CannotStart {
  override readonly status = 2;
}
