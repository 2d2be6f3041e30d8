import type { TFunction } from 'i18next';

const DAY_STYLES = {
  short: { month: 'short', day: 'numeric' },
  month: { month: 'short', year: 'numeric' },
  wholeMonth: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short', month: 'short', day: 'numeric' },
  dated: { month: 'short', day: 'numeric', year: 'numeric' },
  long: { month: 'long', day: 'numeric' },
  full: { month: 'long', day: 'numeric', year: 'numeric' },
  spelledOut: { weekday: 'long', month: 'long', day: 'numeric', year: 'numeric' },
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

const formats = new Map<string, unknown>();

/** Formats are slow to make, and one page asks for the same few thousands of times. */
function kept<Format>(key: string, make: () => Format): Format {
  if (!formats.has(key)) formats.set(key, make());
  return formats.get(key) as Format;
}

export function createWriter(t: TFunction, locale: string): Writer {
  const number = (value: number, digits = 0): string =>
    kept(`${locale} ${digits}`, () => new Intl.NumberFormat(locale, { maximumFractionDigits: digits }))
      .format(value)
      .replace(/^-0$/, '0');
  return {
    t,
    number,
    day: (day, style = 'long') =>
      kept(
        `${locale} ${style}`,
        () => new Intl.DateTimeFormat(locale, { ...DAY_STYLES[style], timeZone: 'UTC' }),
      ).format(Date.parse(day)),
    duration: (ms) =>
      ms < 59_500
        ? t('clinic.units.seconds', { value: number(ms / 1000) })
        : t('clinic.units.minutes', { value: number(ms / 60_000) }),
    list: (things) => new Intl.ListFormat(locale).format(things),
  };
}
