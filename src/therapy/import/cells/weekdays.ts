import { plain } from './words';

export type DayLanguage = 'en' | 'es';

/** What the rest of a column shows of the letters that can stand for two days. */
export interface DayHabits {
  language?: DayLanguage;
  /** The days that a lone M stands for in Spanish, or a lone T in English. */
  lone: number[];
}

const NAMES = {
  en: ['mondays', 'tuesdays', 'wednesdays', 'thursdays', 'fridays', 'saturdays', 'sundays'],
  es: ['lunes', 'martes', 'miercoles', 'jueves', 'viernes', 'sabados', 'domingos'],
};
const LETTERS: Record<DayLanguage, Record<string, number[]>> = {
  en: { m: [1], t: [2, 4], w: [3], weds: [3], r: [4], h: [4], f: [5], s: [6, 7], u: [7] },
  es: { l: [1], m: [2, 3], x: [3], j: [4], v: [5], s: [6], d: [7] },
};
const RUN_TOGETHER = { en: /^(m|t[uh]?|w|r|f|s[au]?)+$/, es: /^(l|m[ai]?|x|j|v|s|d)+$/ };
const ONE_OF_A_RUN = /t[uh]|s[au]|m[ai]|./g;
const TIMES = /\d{1,2}(:\d\d)? ?[ap]\.?m\b\.?|\d{1,2}:\d\d|\b[ap]m\b/g;
const FILLER = /\b(and|y|every|on|at|los|de|a las?)\b/g;
const NO_FIXED_DAY = /^(varies|variable|varia|flex(ible)?|prn|as needed|any( day)?)$/;
const LANGUAGES = ['en', 'es'] as const;

/** For each day that a cell names, the days that it could be. `undefined` if a word is no day in this language. */
function choicesIn(text: string, language: DayLanguage): number[][] | undefined {
  const choicesOf = (word: string): number[] | undefined => {
    if (Object.hasOwn(LETTERS[language], word)) return LETTERS[language][word];
    const day = NAMES[language].findIndex((name) => word.length > 1 && name.startsWith(word)) + 1;
    return day > 0 ? [day] : undefined;
  };
  const choices = (text.match(/[\p{L}\p{N}]+/gu) ?? [])
    .flatMap((word) => (!choicesOf(word) && RUN_TOGETHER[language].test(word) ? word.match(ONE_OF_A_RUN) : word) ?? [])
    .map(choicesOf);
  return choices.length > 0 && choices.every((one) => one !== undefined) ? choices : undefined;
}

/** A cell's days without the words between them, and the word or dash that joins them if there are just two. */
function prepared(cell: string): { text: string; join?: string } {
  const text = plain(cell.slice(0, 200))
    .replace(/^(daily|every ?day|diario|todos los dias)$/, 'mon-fri')
    .replace(TIMES, ' ')
    .replace(FILLER, ' ')
    .trim();
  const [, from, join, to] = /^([a-z]+)\.? ?([-–—]| to | through | thru | a ) ?([a-z]+)\.?$/.exec(text) ?? [];
  return join ? { text: `${from} ${to}`, join } : { text };
}

/** Days are listed in order, so the second T of "M T W T F" is Thursday. */
function inOrder(choices: readonly number[][]): number[][] {
  return choices.map((days, at) => {
    const after = Math.min(...(choices[at - 1] ?? [0]));
    const before = Math.max(...(choices[at + 1] ?? [8]));
    const fitting = days.filter((day) => day > after && day < before);
    return fitting.length > 0 ? fitting : days;
  });
}

/** `headingLanguage` counts only where no cell shows the language. */
export function habitsOf(column: readonly string[], headingLanguage?: DayLanguage): DayHabits {
  const texts = [...new Set(column)].map((cell) => prepared(cell).text);
  const shown = LANGUAGES.filter((language) =>
    texts.some((text) => LANGUAGES.every((one) => Boolean(choicesIn(text, one)) === (one === language))),
  );
  const language = shown.length > 0 ? (shown.length === 1 ? shown[0] : undefined) : headingLanguage;
  if (!language) return { lone: [] };

  const cells = texts.map((text) => choicesIn(text, language) ?? []);
  const [tuesday, other] = language === 'en' ? [2, 4] : [2, 3];
  const isSpelled = (day: number): boolean => cells.flat().some((days) => days.length === 1 && days[0] === day);
  const standsForOther = cells.some((choices) =>
    inOrder(choices).some((days, at) => days.join() === String(other) && choices[at]?.length === 2),
  );
  // In English, T is Tuesday by custom. In Spanish, M is as often one day as the other.
  if (!standsForOther && (language === 'en' || isSpelled(other))) return { language, lone: [tuesday] };
  return { language, lone: language === 'es' && isSpelled(tuesday) && !isSpelled(other) ? [other] : [] };
}

/** For each heading, its weekday if it is in a run of columns that are a day each: Mon, Tue, Wed. */
export function daysOfColumns(headings: readonly string[]): (number | undefined)[] {
  const isDay = (heading = ''): boolean =>
    LANGUAGES.some((language) => choicesIn(plain(heading.slice(0, 20)), language)?.length === 1);
  return headings.map((heading, column) => {
    if (!isDay(heading)) return undefined;
    let [from, to] = [column, column];
    while (isDay(headings[from - 1])) from--;
    while (isDay(headings[to])) to++;
    const run = plain(headings.slice(from, to).join(' '));
    const choices = LANGUAGES.map((language) => choicesIn(run, language)).find(Boolean) ?? [];
    const days = choices.length > 2 ? inOrder(choices)[column - from] : undefined;
    return days?.[0];
  });
}

/** In a day's own column, a cross, a time or anything else but a no says that the client is seen that day. */
export const isTicked = (cell = ''): boolean => !/^(|no?|0|false|falso|off|[☐□])$/i.test(cell);

/** Monday is 1. */
export function readWeekdays(cell: string, habits: DayHabits): number[] | 'days' | 'eitherDay' {
  if (NO_FIXED_DAY.test(plain(cell))) return [];
  const { text, join } = prepared(cell);
  const possible = LANGUAGES.filter((language) => choicesIn(text, language));
  const language = possible.length === 1 ? possible[0] : possible.find((one) => one === habits.language);
  if (!language) return possible.length === 0 ? 'days' : 'eitherDay';

  const lone = language === habits.language ? habits.lone : language === 'en' ? [2] : [];
  const choices = inOrder(choicesIn(text, language) ?? []).map((days) =>
    days.length === 1 ? days : days.filter((day) => lone.includes(day)),
  );
  if (choices.some((days) => days.length !== 1)) return 'eitherDay';
  const days = choices.flat();
  const [from = 0, to = 0] = days;
  if (!join || days.length !== 2) return [...new Set(days)].sort();
  // "T-Th" is written both for two days and for three.
  if (to === from + 2 && join.length === 1 && text.length < 6) return 'eitherDay';
  return to > from ? Array.from({ length: to - from + 1 }, (_, at) => from + at) : 'days';
}
