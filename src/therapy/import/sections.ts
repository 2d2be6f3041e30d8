import { readWeekdays } from './cells/weekdays';
import { oneLine, plain } from './cells/words';
import type { Layout } from './columns';
import { isNameField } from './headings';

/** What the labels over a sheet's sections are, where their words do not say. */
export const LABEL_MEANINGS = ['school', 'tag', 'client'] as const;
export type LabelMeaning = (typeof LABEL_MEANINGS)[number];

/** What the labels above a row say of its pupil. */
export interface Section {
  school?: string;
  grade?: string;
  tag?: string;
  weekdays?: number[];
}

export interface Line {
  /** Its place in the sheet. */
  at: number;
  cells: string[];
}

/** The labels that she is asked about, and what they are taken for. */
export interface LabelQuestion {
  labels: string[];
  meaning: LabelMeaning;
}

const SCHOOL = /\b(school|elementary|academy|preschool|campus|escuela|colegio|primaria|secundaria|instituto|ceip)\b/;
/** These can end a person's name too. */
const SCHOOL_ENDING = / (elem|middle|high|primary|intermediate|center|centre|[emh]s)\.?$/;
const DAY = /^((mon|tues|wednes|thurs|fri)days?|lunes|martes|miercoles|jueves|viernes)$/;
const GRADE = /^(?:(?:grade|grado) (\w{1,2})|(\d\d?)\w{0,2} (?:grade|grado)|(kindergarten|pre-?k))$/i;
const STANDING =
  /^(exited|discharged|dismissed|(in)?active|wait(ing)? ?list|eval(uation)?s?|consults?( only)?|pending|bajas|lista de espera)$/;

/** A label that says by itself what it is. */
function evident(label: string): Section | undefined {
  const [words, grade] = [plain(label), GRADE.exec(label)?.slice(1).find(Boolean)];
  const weekdays = DAY.test(words) && readWeekdays(words, { lone: [] });
  if (Array.isArray(weekdays)) return { weekdays };
  if (grade) return { grade };
  return STANDING.test(words) ? { school: undefined, grade: undefined, weekdays: undefined, tag: label } : undefined;
}

const isCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();

/** A row's only text, if it stands where a label would. */
function loneText({ cells }: Line, { fields }: Layout): string | undefined {
  const column = cells.findIndex(Boolean);
  const field = fields[column];
  const isPlaced = isNameField(field) || field === 'school' || (column === 0 && field !== 'goal');
  const text = oneLine(cells[column] ?? '');
  const isAlone = cells.findLastIndex(Boolean) === column;
  return isPlaced && isAlone && text.length <= 60 && /^[^,]*\p{L}{2}[^,]*$/u.test(text) ? text : undefined;
}

/** By their rows' places. A name with nothing beside it is a client, unless its words or the sheet's shape say not. */
function findLabels(body: readonly Line[], layout: Layout, headingRows: ReadonlySet<number>): Map<number, string> {
  const { fields } = layout;
  const isFull = (line: Line | undefined): boolean => (line?.cells.filter(Boolean).length ?? 0) > 1;
  const full = body.filter(isFull);
  const names = full.flatMap(({ cells }) => cells[fields.findIndex(isNameField)] || []);
  const most = (test: (name: string) => boolean): boolean => names.filter(test).length * 2 > names.length;
  const [hasTwoParts, hasCapitals] = [
    fields.includes('lastName') || most((name) => name.includes(',')),
    most(isCapitals),
  ];

  const lone = body.flatMap((line, nth) => {
    const text = loneText(line, layout);
    if (!text) return [];
    const [label, before, leads] = [text.replace(/ ?:$/, ''), body[nth - 1], isFull(body[nth + 1])];
    const isSure =
      text.endsWith(':') ||
      SCHOOL.test(plain(label)) ||
      evident(label) !== undefined ||
      (leads && (SCHOOL_ENDING.test(plain(label)) || fields[line.cells.findIndex(Boolean)] === 'school'));
    const isSetApart = !before || before.at < line.at - 1 || headingRows.has(line.at + 1);
    const isUnlikeNames = hasTwoParts || (isCapitals(label) && !hasCapitals);
    return { at: line.at, label, isSure, isLikely: leads && (isSetApart || isUnlikeNames) };
  });
  // Sections start at the top, and there is more than one.
  const possible = lone.filter(({ isSure, isLikely }) => isSure || isLikely);
  const hasSections = possible.length > 1 && possible[0]?.at === body[0]?.at;
  return new Map(possible.filter(({ isSure }) => isSure || hasSections).map(({ at, label }) => [at, label]));
}

/**
 * Takes the labels out of a sheet's rows, and gives each other row what the labels above it say. `headingRows` are
 * the places of the headings, which may be repeated under each label.
 */
export function inSections(
  lines: readonly Line[],
  layout: Layout,
  headingRows: ReadonlySet<number>,
  answer?: LabelMeaning,
): { body: (Line & { section: Section })[]; question?: LabelQuestion } {
  const top = layout.headingRow ?? -1;
  const below = lines.filter(({ at }) => at > top);
  // What stands over the first headings is a title, unless the headings come again under a label.
  const over = lines.findLast(({ at }) => at < top);
  const hasOwnHeadings = below.some((line) => headingRows.has(line.at + 1) && loneText(line, layout));
  const rows = over && hasOwnHeadings && loneText(over, layout) ? [over, ...below] : below;

  const found = findLabels(rows, layout, headingRows);
  const labels = [...new Set(found.values())].filter((label) => !evident(label));
  const schools = new Set(below.map(({ cells }) => plain(cells[layout.fields.indexOf('school')] ?? '')));
  const isSchool = (words: string): boolean => SCHOOL.test(words) || SCHOOL_ENDING.test(words) || schools.has(words);
  const meaning = answer ?? (labels.map(plain).some(isSchool) ? 'school' : 'tag');

  let section: Section = {};
  const body = rows.flatMap((line) => {
    const label = found.get(line.at);
    const said =
      label && (evident(label) ?? (meaning !== 'client' && { grade: undefined, tag: undefined, [meaning]: label }));
    if (said) section = { ...section, ...said };
    return said || line.at < top ? [] : { ...line, section };
  });
  return { body, question: labels.length > 0 ? { labels, meaning } : undefined };
}
