import { LONGEST_NAME, LONGEST_TEXT } from '../../storage/records/fields';
import type { Due } from '../../storage/records/service';
import { isEitherWay, provenOrder, readDate, type DateOrder } from './cells/dates';
import { readService, type Period } from './cells/minutes';
import { dueOfShares, isShareName, shareIn } from './cells/shares';
import { readTags } from './cells/tags';
import { habitsOf, isTicked, readWeekdays } from './cells/weekdays';
import { goalsFrom, nameFrom, oneLine, plain, saysNothing } from './cells/words';
import type { Layout } from './columns';
import { isFilled, type Sheet } from './files/sheet';
import { isNameField, isServiceField, type Field } from './headings';
import type { Answers, CellCause, DateQuestion, Pupil, PupilGoal, RowProblem } from './reading';
import { inSections, type LabelQuestion, type Line, type Section } from './sections';

export interface ReadRow {
  /** A row that carries on from the one above has no name. */
  pupil: Pupil;
  problems: RowProblem[];
  /** The first of its cells that holds anything. */
  start: string;
  /** Its minutes, if they name no period. */
  assumed?: string;
  /** Its minutes by the kind of service or the weekday that they are for, if the row says. Other rows can add more. */
  portions?: Record<string, Due>;
}

/** What holds for all the rows of a sheet. */
interface Table extends Layout {
  headings: readonly string[];
  /** The places of the rows that have an unclosed quotation mark. */
  broken: readonly number[];
  habits: ReturnType<typeof habitsOf>;
  /** By the column. */
  dateOrders: Partial<Record<number, DateOrder>>;
  period: Period;
  /** A visit's minutes count once for each of the row's weekdays. */
  countsDays: boolean;
}

interface Row {
  table: Table;
  cells: readonly string[];
  /** Names a cell that cannot be read. */
  refuse(cause: CellCause, value: string): undefined;
}

/** A total, a remark or a rule that stands in the column of names. */
const NOT_A_NAME =
  /^((grand |sub)?total(s|es)?\b|(exported|printed|generated|updated|page|source|notes?|notas?)[ :].*[\d:]|notes?:|# |[-_=*`~ ]+$)/i;

const withoutEmpty = <Shape extends object>(fields: Shape): Shape =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Shape;

function portionsOf(due: Due, kind: string | undefined, weekdays: readonly number[]): ReadRow['portions'] {
  if (weekdays.length === 0) return kind ? { [kind]: due } : undefined;
  const visit = { ...due, minutes: due.minutes / weekdays.length, visits: 1 };
  return Object.fromEntries(weekdays.map((day) => [`${kind ?? ''} ${day}`, visit]));
}

const columnsOf = ({ fields }: Layout, ...wanted: Field[]): number[] =>
  fields.flatMap((field, column) => (field && wanted.includes(field) ? column : []));

const filled = ({ table, cells }: Row, ...wanted: Field[]): string[] =>
  columnsOf(table, ...wanted).flatMap((column) => cells[column] || []);

const within = (row: Row, most: number, text: string): string | undefined =>
  text.length > most ? row.refuse('tooLong', text) : text || undefined;

const short = (row: Row, text = ''): string | undefined => within(row, LONGEST_NAME, oneLine(text));

function dayIn({ table, cells, refuse }: Row, column = -1): string | undefined {
  const cell = cells[column];
  if (!cell) return undefined;
  const [readings, order] = [readDate(cell), table.dateOrders[column]];
  if (isEitherWay(readings)) return order && readings[order];
  return readings.monthFirst ?? readings.dayFirst ?? refuse('date', cell);
}

function weekdaysIn({ table, cells, refuse }: Row, section: Section): number[] {
  const days = columnsOf(table, 'weekdays').flatMap((column) => {
    const [cell, day] = [cells[column], table.days[column]];
    if (day || !cell) return day && isTicked(cell) ? day : [];
    const read = readWeekdays(cell, table.habits);
    return typeof read === 'string' ? (refuse(read, cell) ?? []) : read;
  });
  return [...new Set(days.length > 0 ? days : section.weekdays)].sort();
}

function minutesIn(row: Row, weekdays: readonly number[]): Pick<ReadRow, 'portions' | 'assumed'> & { due?: Due } {
  const { table, cells } = row;
  const { fields, shares, headings } = table;
  const text = filled(row, 'visits', 'length', 'minutes').join(', ');
  if (!text) return {};
  const services = fields.flatMap((field, column) =>
    cells[column] && isServiceField(field)
      ? { share: shares[column], service: readService(cells[column], field, headings[column]) }
      : [],
  );
  const sound = services.flatMap(({ share, service }) => (typeof service === 'string' ? [] : { share, service }));
  const service =
    services.map((one) => one.service).find((one) => typeof one === 'string') ??
    dueOfShares(sound, table.countsDays ? weekdays.length : 0, table.period);
  const { due, isAssumed, byDays } = (typeof service === 'string' ? row.refuse(service, text) : service) ?? {};
  const kinds = [text, ...cells.filter((cell, column) => !fields[column] && isShareName(cell))];
  const portions = due && portionsOf(due, shareIn(kinds.join(' ')), byDays ? weekdays : []);
  return { due, portions, assumed: isAssumed ? text : undefined };
}

/** The second column of areas or dates belongs to the second column of goals. A lone date is for them all. */
function goalsIn(row: Row): PupilGoal[] {
  const { table, cells } = row;
  const [goalColumns, nameColumns] = [columnsOf(table, 'goal'), columnsOf(table, 'goalName')];
  const dates = columnsOf(table, 'goalBy').map((column) => dayIn(row, column));
  return goalColumns.flatMap((column, nth) => {
    const area = nameColumns.length === goalColumns.length ? short(row, cells[nameColumns[nth] ?? -1]) : undefined;
    return goalsFrom(cells[column] ?? '')
      .filter((wording) => within(row, LONGEST_TEXT, wording))
      .map((wording) => withoutEmpty({ wording, name: area, by: dates[dates.length === 1 ? 0 : nth] }));
  });
}

function detailsIn(row: Row, section: Section): Pick<Pupil, 'pupilId' | 'school' | 'grade' | 'tags' | 'reviewOn'> {
  const id = (filled(row, 'pupilId')[0] ?? '').normalize('NFKC').replace(/^'|\.0$/g, '');
  const tags = readTags([...filled(row, 'tags'), section.tag ?? ''].join()).filter((tag) => short(row, tag));
  return {
    pupilId: /^\d[.,]\d+e\+\d+$/i.test(id) ? row.refuse('roundedId', id) : short(row, id),
    school: short(row, filled(row, 'school')[0] ?? section.school),
    grade: short(row, filled(row, 'grade')[0]?.replace(/^(\d+)[.,]0$/, '$1') ?? section.grade),
    tags: tags.length > 0 ? tags : undefined,
    reviewOn: dayIn(row, columnsOf(row.table, 'reviewOn')[0]),
  };
}

/** Why no part of a row can go in. */
function faultOf({ table, cells }: Row, pupil: Pupil, start: string): Pick<RowProblem, 'cause' | 'value'> | undefined {
  const { row, name, goals } = pupil;
  if (table.broken.includes(row - 1))
    return { cause: 'quotes', value: cells.find((cell) => cell.includes('"')) ?? start };
  if (NOT_A_NAME.test(name) || (!name && NOT_A_NAME.test(start) && goals.length === 0))
    return { cause: 'notName', value: start };
  if (name.length > LONGEST_NAME) return { cause: 'longName', value: name };
  const extra = table.headings.length > 0 && cells.slice(table.headings.length).find(Boolean);
  return extra ? { cause: 'extraCells', value: extra } : undefined;
}

function readRow(table: Table, { at, cells }: Line, above: Section): ReadRow {
  const problems: RowProblem[] = [];
  const row: Row = {
    table,
    cells,
    refuse: (cause, value) => void problems.push({ ...who, value, cause, inCell: true }),
  };
  const name =
    nameFrom(filled(row, 'name').join(' ')) ||
    oneLine([...filled(row, 'firstName'), ...filled(row, 'lastName')].join(' '));
  const who = { row: at + 1, name };
  const section = name ? above : {};
  const weekdays = weekdaysIn(row, section);
  const { due, portions, assumed } = minutesIn(row, weekdays);
  const pupil = withoutEmpty({
    ...who,
    weekdays: weekdays.length > 0 ? weekdays : undefined,
    due,
    goals: goalsIn(row),
    ...detailsIn(row, section),
  });
  const start = cells.find(Boolean) ?? '';
  const fault = faultOf(row, pupil, start);
  return fault ? { pupil, start, problems: [{ ...who, ...fault }] } : { pupil, start, problems, portions, assumed };
}

const cellsIn = (lines: readonly Line[], column: number): string[] => lines.flatMap(({ cells }) => cells[column] || []);

/** A column is read in the order that its own dates prove. If they prove neither or both, she is asked. */
function dateOrdersOf(
  lines: readonly Line[],
  layout: Layout,
  answers: Answers,
): Pick<Table, 'dateOrders'> & { questions: DateQuestion[] } {
  const dateOrders: Table['dateOrders'] = {};
  const questions: DateQuestion[] = [];
  for (const column of columnsOf(layout, 'reviewOn', 'goalBy')) {
    const cells = [...new Set(cellsIn(lines, column))];
    const proven = provenOrder(cells.map(readDate));
    const order = proven ?? answers.dateOrders?.[column];
    const example = !proven && cells.find((cell) => isEitherWay(readDate(cell)));
    if (example) questions.push({ column, example, readings: readDate(example), order });
    dateOrders[column] = order;
  }
  return { dateOrders, questions };
}

function dayHabitsOf(lines: readonly Line[], layout: Layout, headings: readonly string[]): Table['habits'] {
  const columns = columnsOf(layout, 'weekdays').filter((column) => !layout.days[column]);
  const heading = plain(headings[columns[0] ?? -1] ?? '');
  const cells = columns.flatMap((column) => cellsIn(lines, column));
  return habitsOf(cells, /dia/.test(heading) ? 'es' : heading ? 'en' : undefined);
}

/** Reads each row below the headings by itself. A date that is still in question is left out. */
export function readRows(
  { rows, broken = [] }: Sheet,
  layout: Layout,
  answers: Answers,
): { rows: ReadRow[]; questions: DateQuestion[]; sections?: LabelQuestion } {
  const { headingRow, fields } = layout;
  const headings = rows[headingRow ?? -1] ?? [];
  const repeatsHeadings = (cells: readonly string[]): boolean =>
    headingRow !== undefined &&
    fields.every((field, at) => !field || plain(cells[at] ?? '') === plain(headings[at] ?? ''));
  const headingRows = new Set(rows.flatMap((cells, at) => (repeatsHeadings(cells) ? at : [])));
  const lines = rows
    .map((cells, at) => ({ at, cells }))
    .filter(({ at, cells }) => isFilled(cells) && !headingRows.has(at))
    .map(({ at, cells }) => ({ at, cells: cells.map((cell) => (saysNothing(cell) ? '' : cell)) }));
  const { body, question: sections } = inSections(lines, layout, headingRows, answers.labels);
  const { dateOrders, questions } = dateOrdersOf(body, layout, answers);
  // Beside a column of visits, only a heading that says so makes minutes those of each weekday's visit.
  const countsDays =
    !fields.includes('visits') ||
    columnsOf(layout, 'length').some((column) => /ses+i[oó]n|visit/i.test(headings[column] ?? ''));
  const habits = dayHabitsOf(body, layout, headings);
  const table = { ...layout, headings, broken, habits, dateOrders, countsDays, period: answers.period ?? 'week' };
  const read = fields.some(isNameField) ? body.map((line) => readRow(table, line, line.section)) : [];
  return { rows: read, questions, sections };
}
