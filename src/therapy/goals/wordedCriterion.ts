import type { GoalParts } from '../../storage/goal';
import { ASSISTANCE, MEASURES, type OwnMeasure } from '../../storage/measures';

/** A criterion as a wording states it. What the wording does not state is missing. */
export interface WordedCriterion extends Partial<
  Pick<GoalParts, 'better' | 'cuedCounts' | 'fewestItems' | 'needed' | 'outOf'>
> {
  measure: OwnMeasure;
  criterion: number;
  by?: string;
}

const NUMBER_WORDS = [
  'one two three four five six seven eight nine ten',
  'uno dos tres cuatro cinco seis siete ocho nueve diez',
].map((words) => words.split(' '));

const MONTHS = [
  'jan(uary)? feb(ruary)? mar(ch)? apr(il)? may june? july? aug(ust)? sep(t|tember)? oct(ober)? nov(ember)? dec(ember)?',
  'enero febrero marzo abril mayo junio julio agosto sep?tiembre octubre noviembre diciembre',
].map((names) => names.split(' ').map((name) => new RegExp(`^${name}$`)));

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'g');

const NUMBER = '(\\d+(?:[.,]\\d{1,2})?)';
const N_OF_M = '(?:^|[^\\d/.,-])(\\d+) ?(?:/|out of|of|de cada|de) ?(\\d+) ';
const KIND = '(?:(?:consecutive|therapy|treatment|ot|data|collection|observed|measured|documented|weekly) )*';
const SESSIONS = '(?:sessions|sesiones|data points|data collections|data days|visits)\\b';
const AT_MOST =
  '(?:less than|fewer than|no more than|not more than|at most|under|below|menos del?|no mas del?|maximo(?: del?)?)';
const SPAN = `${NUMBER} ?(min|sec|seg)[a-z]*(?:,? (?:and |y )?(\\d+) (?:sec|seg)[a-z]*)?`;
const HELP = '(?:assist|help|support|ayuda|asistencia|apoyo)';
const CUE =
  '(?:cues?|cue?ing|prompts?|prompting|reminders?|assist|assistance|help|ayudas?|asistencia|indicacion(?:es)?|pistas?|senal(?:es)?|recordatorios?)\\b';
const OR_LESS = ' (?:or less|or fewer|o menos)';

const PERCENT = pattern(
  `(${AT_MOST} (?:el |un )?|only |solo (?:el |un )?|by |en un |\\d ?(?:-|to|a) ?)?`,
  NUMBER,
  // "25% assistance" is a share of the work, and not of the trials.
  ` ?(?:%|percent|por ciento)(${OR_LESS}|(?: de| of| physical| verbal| visual)* (?:${HELP}|${CUE}))?`,
);
const TRIALS = pattern(
  N_OF_M,
  KIND,
  '(?:trials|opportunities|attempts|tries|times|occasions|intentos|ensayos|oportunidades|ocasiones|veces)\\b',
);
const SOME_SESSIONS = pattern(N_OF_M, KIND, SESSIONS);
const IN_A_ROW = pattern(
  `\\b(\\d+) (?:consecutive ${KIND}${SESSIONS}|${KIND}${SESSIONS} (?:in a row|consecutivas|seguidas))`,
);
const TIME = pattern(
  `\\b(for|for at least|at least|durante|al menos|por lo menos|within|dentro de|${AT_MOST}|in|en) `,
  SPAN,
  '( or less| o menos)?( (?:a|per|each|por|a la|al) (?:week|month|semana|mes))?',
);
const STARTING_POINT = pattern(
  '(?:from|baseline(?: of| is|:)?|currently(?: at)?|linea base(?: del?|:)?|desde(?: el| un)?) ',
  NUMBER,
  '(?: ?%| ?(?:/|out of|of|de cada|de) ?\\d+)',
);
/** A sentence about where the client stands now. */
const AT_PRESENT = /(?:^|[.;] )(?:currently|at present|baseline|actualmente|linea base)\b.*?[.;] /g;

/** By their places in `ASSISTANCE`, after "independent". */
const LEVELS = [
  /\b(?:with|con)(?: only| solo)? supervision/,
  ...['min(?:imal|imum|ima)?', 'mod(?:erate|erada)?', 'max(?:imal|imum|ima)?', 'total'].map(
    (level) => new RegExp(`\\b${level}\\.? (?:physical )?${HELP}|${HELP} (?:fisica )?${level}\\b`),
  ),
];
const RANGE_OF_LEVELS =
  /\b(?:(?:min|mod|max)[a-z]*(?: to | a | or | o |[-/])|(?:less than|menos de) (?:\w+ )?)(?:min|mod|max)/;
const UNAIDED =
  /\bindependent(?:ly|emente)\b|\b(?:forma|manera) independiente|\b(?:without|sin) (?:help|assistance|ayuda)/;
const NO_CUES = pattern(
  `\\b(?:without|no|zero|0|sin|ninguna)(?! more| mas)(?: [a-z]+){0,6}? ${CUE}(?: (?:or|o|ni) [a-z]+)?`,
);
const WITH_CUES = new RegExp(`\\b(?:with|given|after|con|tras)\\b[^.;]*?\\b${CUE}`);
/** A cued trial is right or not by how many cues it took, which a tally of trials cannot tell. */
const CUE_LIMIT = new RegExp(`\\b[1-9]\\d*(?:${OR_LESS})?(?: [a-z]+){0,1}? ${CUE}`);
/** The figures of a goal to do less of something cannot be read as "at least". */
const LESSENING = /\b(?:decreas|reduc|disminu)/;

/** In small letters, without accents, and with digits for numbers. */
function plain(wording: string): string {
  return wording
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => String(Math.max(...NUMBER_WORDS.map((words) => words.indexOf(word))) + 1 || word))
    .replace(/\s+/g, ' ')
    .replace(/\b(\d+) \(\1\)/g, '$1')
    .replace(/–/g, '-');
}

const numberOf = (digits = '0'): number => Number(digits.replace(',', '.'));

/** The one thing that all of these say, if they agree. */
function agreed<Said>(all: readonly Said[]): Said | undefined {
  return new Set(all.map((said) => JSON.stringify(said))).size === 1 ? all[0] : undefined;
}

const pairsIn = (text: string, pairs: RegExp): [number, number][] =>
  [...text.matchAll(pairs)].map(([, part, whole = part]) => [numberOf(part), numberOf(whole)]);

function sessionsIn(text: string): Pick<WordedCriterion, 'needed' | 'outOf'> {
  const some = pairsIn(text, SOME_SESSIONS);
  const [needed = 0, outOf = 0] = agreed(some.length > 0 ? some : pairsIn(text, IN_A_ROW)) ?? [];
  return needed >= 1 && needed <= outOf && outOf <= 100 ? { needed, outOf } : {};
}

function dayFrom(year: number, month: number, day: number): string[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? [date.toISOString().slice(0, 10)] : [];
}

const BY =
  /\b(?:by|before|para el|antes del) (\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{4}|[a-z]+\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d? (?:de )?[a-z]+,? (?:del? )?\d{4})/g;

/** Every day that a date could mean. */
function daysMeant(date: string): string[] {
  const [first = 0, second = 0, third = 0] = (date.match(/\d+/g) ?? []).map(Number);
  const words = date.match(/[a-z]+/g);
  if (!words)
    return first > 31
      ? dayFrom(first, second, third)
      : [...dayFrom(third, first, second), ...dayFrom(third, second, first)];
  const month = Math.max(...MONTHS.map((names) => names.findIndex((name) => words.some((word) => name.test(word)))));
  return dayFrom(second, month + 1, first);
}

type Aim = Omit<WordedCriterion, 'needed' | 'outOf' | 'by'>;

/** Each share of trials that is named. One that is a ceiling, a gain or a range is null. */
function sharesIn(text: string): (number | null)[] {
  const percents = [...text.matchAll(PERCENT)].map(([, before, value, after]) =>
    before || after ? null : numberOf(value),
  );
  // Rounded down, so that 2 of 3 meets the criterion that it gives.
  const shares = pairsIn(text, TRIALS).map(([part, whole]) => Math.floor((1000 * part) / whole) / 10);
  const isCeiling = pattern(`(?:(?:${AT_MOST}|only)${TRIALS.source})|${TRIALS.source}${OR_LESS}`).test(text);
  return [...percents, ...shares, ...(isCeiling ? [null] : [])];
}

function trialsAim(text: string): Aim | undefined {
  const criterion = agreed(sharesIn(text));
  const trials = agreed(pairsIn(text, TRIALS))?.[1];
  if (!criterion || LESSENING.test(text) || (trials ?? 1) > 100) return undefined;
  const helped = text.replace(NO_CUES, '').replace(/writing prompts?/g, '');
  if (CUE_LIMIT.test(helped)) return undefined;
  const cuedCounts = !UNAIDED.test(text) && WITH_CUES.test(helped);
  return { measure: 'accuracy', criterion, ...(cuedCounts && { cuedCounts }), ...(trials && { fewestItems: trials }) };
}

function timesIn(text: string): Aim[] {
  return [...text.matchAll(TIME)].flatMap(([, lead = '', amount, unit, seconds, orLess, ofService]) => {
    // "In 10 minutes" alone may only say how long the task is watched.
    if (ofService || (/^[ie]n$/.test(lead) && !orLess)) return [];
    const isFloor = /^(for|at least|durante|al menos|por lo)/.test(lead) && !orLess;
    const criterion = numberOf(amount) * (unit === 'min' ? 60 : 1) + numberOf(seconds);
    return { measure: 'own-time', criterion, better: isFloor ? 'higher' : 'lower' };
  });
}

function levelsIn(text: string): Aim[] {
  if (RANGE_OF_LEVELS.test(text)) return [];
  const named = LEVELS.flatMap((level, at) => (level.test(text) ? at + 1 : []));
  // Beside "independently", a level may be where the client starts.
  const levels = named.length > 0 && UNAIDED.test(text) ? [0, ...named] : named;
  return levels.map((criterion) => ({ measure: 'own-assistance', criterion }));
}

/** In "for 5 minutes in 4 of 5 trials", the time only says what makes a trial right. So trials come first. */
function aimIn(text: string, only?: OwnMeasure): Aim | undefined {
  const isWanted = ({ measure }: Pick<Aim, 'measure'>): boolean => !only || measure === only;
  if (isWanted({ measure: 'accuracy' }) && sharesIn(text).length > 0) return trialsAim(text);
  const others = [...timesIn(text), ...levelsIn(text)].filter(isWanted);
  if (others.length > 0) return agreed(others.filter(({ better }) => better !== 'higher' || !LESSENING.test(text)));
  // Beside a number that was not understood, "independently" is not the whole criterion.
  const rest = [BY, SOME_SESSIONS, IN_A_ROW].reduce((left, known) => left.replace(known, ''), text);
  const unaided: Aim = { measure: 'own-assistance', criterion: ASSISTANCE.indexOf('independent') };
  return UNAIDED.test(text) && !/\d/.test(rest) && isWanted(unaided) ? unaided : undefined;
}

/** A longer wording holds several objectives, and so no one criterion. */
const LONGEST_READ = 1000;

/**
 * The criterion that a wording plainly states, in English or Spanish, for the therapist to accept. Where it could be
 * read in two ways there is none. With `only`, there is none by any other measure.
 */
export function wordedCriterion(wording: string, only?: OwnMeasure): WordedCriterion | undefined {
  if (wording.length > LONGEST_READ) return undefined;
  const text = plain(wording).replace(AT_PRESENT, ' ').replace(STARTING_POINT, '');
  const aim = aimIn(text, only);
  if (!aim) return undefined;
  const { min, max } = MEASURES[aim.measure].criterion;
  if (aim.criterion < min || aim.criterion > max) return undefined;
  const by = agreed([...text.matchAll(BY)].flatMap(([, date = '']) => daysMeant(date)));
  return { ...aim, ...sessionsIn(text), ...(by && { by }) };
}
