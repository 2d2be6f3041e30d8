import type { TFunction } from 'i18next';

const DAY_STYLES = {
  short: { month: 'short', day: 'numeric' },
  long: { month: 'long', day: 'numeric' },
  full: { month: 'long', day: 'numeric', year: 'numeric' },
} as const;

/** Words, dates and numbers in one language. */
export interface Writer {
  t: TFunction;
  /** `day` is YYYY-MM-DD, and reads the same in every time zone. */
  day(day: string, style?: keyof typeof DAY_STYLES): string;
  number(value: number, digits?: number): string;
  duration(ms: number): string;
  list(things: readonly string[]): string;
}

export function createWriter(t: TFunction, locale: string): Writer {
  const dates = (style: keyof typeof DAY_STYLES): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...DAY_STYLES[style], timeZone: 'UTC' });
  const days = { short: dates('short'), long: dates('long'), full: dates('full') };
  const lists = new Intl.ListFormat(locale);
  const number = (value: number, digits = 0): string =>
    value.toLocaleString(locale, { maximumFractionDigits: digits }).replace(/^-0$/, '0');
  return {
    t,
    number,
    day: (day, style = 'long') => days[style].format(Date.parse(day)),
    duration: (ms) =>
      ms < 59_500
        ? t('clinic.units.seconds', { value: number(ms / 1000) })
        : t('clinic.units.minutes', { value: number(ms / 60_000) }),
    list: (things) => lists.format(things),
  };
}
