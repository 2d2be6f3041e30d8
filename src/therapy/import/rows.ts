import { LONGEST_NAME, LONGEST_TEXT } from '../../storage/records/fields';
import type { Due } from '../../storage/records/service';
import { isEitherWay, provenOrder, readDate, type DateOrder, type DateReadings } from './cells/dates';
import { readService, type MinutesProblem, type Period } from './cells/minutes';
import { dueOfShares, isShareName, shareIn } from './cells/shares';
import { habitsOf, isTicked, readWeekdays } from './cells/weekdays';
import { goalsFrom, nameFrom, oneLine, plain, saysNothing, tagsFrom } from './cells/words';
import { isNameField, isServiceField, type Field, type Layout } from './columns';
import { isFilled, type Sheet } from './files/sheet';
import { inSections, type LabelMeaning, type LabelQuestion } from './sections';

/** What the therapist has said about a sheet, where it cannot speak for itself. */
export interface Answers {
  /** By the column. */
  dateOrders?: Record<number, DateOrder>;
  /** For minutes that name no period. */
  period?: Period;
  labels?: LabelMeaning;
  /** A row goes in without a cell that cannot be read. */
  withoutBadCells?: boolean;
  /** By the row, whether its pupil is the client whom they look like. */
  isSame?: Record<number, boolean>;
  /** The ids of goals that the sheet words anew. */
  reworded?: string[];
}

export interface PupilGoal {
  wording: string;
  name?: string;
  by?: string;
}

/** What one row, or several, say of a pupil. */
export interface Pupil {
  /** The first row, numbered as a spreadsheet does. */
  row: number;
  name: string;
  pupilId?: string;
  school?: string;
  grade?: string;
  weekdays?: number[];
  tags?: string[];
  due?: Due;
  reviewOn?: string;
  goals: PupilGoal[];
}

type CellCause = MinutesProblem | 'days' | 'eitherDay' | 'date' | 'tooLong' | 'roundedId' | 'differs';
type RowCause =
  'noName' | 'longName' | 'notName' | 'quotes' | 'extraCells' | 'belowUnread' | 'sharedId' | 'whichClient';

export interface RowProblem {
  row: number;
  name: string;
  value: string;
  cause: CellCause | RowCause;
  /** The rest of the row can go in without this cell. */
  inCell?: boolean;
  otherRow?: number;
}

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

export interface DateQuestion {
  column: number;
  example: string;
  readings: DateReadings;
  /** Her answer, or else what the column's other dates suggest. */
  order?: DateOrder;
}

/** Fewer dates than this that can be read only one way round may be slips. */
const SETTLING_DATES = 3;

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

/** Reads each row below the headings by itself. A date that is still in question is left out. */
export function readRows(
  { rows, broken = [] }: Sheet,
  layout: Layout,
  answers: Answers,
): { rows: ReadRow[]; questions: DateQuestion[]; sections?: LabelQuestion } {
  const { headingRow, fields, shares, days: columnDays } = layout;
  const headings = rows[headingRow ?? -1] ?? [];
  const columnsOf = (...wanted: Field[]): number[] =>
    fields.flatMap((field, column) => (field && wanted.includes(field) ? column : []));
  const repeatsHeadings = (cells: readonly string[]): boolean =>
    headingRow !== undefined &&
    fields.every((field, at) => !field || plain(cells[at] ?? '') === plain(headings[at] ?? ''));
  const headingRows = new Set(rows.flatMap((cells, at) => (repeatsHeadings(cells) ? at : [])));
  const lines = rows
    .map((cells, at) => ({ at, cells }))
    .filter(({ at, cells }) => isFilled(cells) && !headingRows.has(at))
    .map(({ at, cells }) => ({ at, cells: cells.map((cell) => (saysNothing(cell) ? '' : cell)) }));
  const { body, question: sections } = inSections(lines, layout, headingRows, answers.labels);
  const cellsIn = (column: number): string[] => body.map(({ cells }) => cells[column] ?? '').filter(Boolean);

  const dayColumns = columnsOf('weekdays').filter((column) => !columnDays[column]);
  const dayHeading = plain(headings[dayColumns[0] ?? -1] ?? '');
  const habits = habitsOf(dayColumns.flatMap(cellsIn), /dia/.test(dayHeading) ? 'es' : dayHeading ? 'en' : undefined);

  // Beside a column of visits, only a heading that says so makes minutes those of each weekday's visit.
  const countsDays =
    !fields.includes('visits') ||
    columnsOf('length').some((column) => /ses+i[oó]n|visit/i.test(headings[column] ?? ''));

  const questions: DateQuestion[] = [];
  const orders = new Map<number, DateOrder | undefined>();
  for (const column of columnsOf('reviewOn', 'goalBy')) {
    const cells = [...new Set(cellsIn(column))];
    const proven = provenOrder(cells.map(readDate));
    const example = proven.proofs < SETTLING_DATES && cells.find((cell) => isEitherWay(readDate(cell)));
    const order = answers.dateOrders?.[column] ?? proven.order;
    if (example) questions.push({ column, example, readings: readDate(example), order });
    orders.set(column, order);
  }

  function readRow({ at, cells, section: above }: (typeof body)[number]): ReadRow {
    const row = at + 1;
    const filled = (...wanted: Field[]): string[] => columnsOf(...wanted).flatMap((column) => cells[column] || []);
    const name =
      nameFrom(filled('name').join(' ')) || oneLine([...filled('firstName'), ...filled('lastName')].join(' '));
    const section = name ? above : {};
    const problems: RowProblem[] = [];
    function refuse(cause: CellCause, value: string): undefined {
      problems.push({ row, name, value, cause, inCell: true });
    }
    const within = (most: number, text: string): string | undefined =>
      text.length > most ? refuse('tooLong', text) : text || undefined;
    const short = (text = ''): string | undefined => within(LONGEST_NAME, oneLine(text));

    function dayIn(column: number | undefined): string | undefined {
      const cell = cells[column ?? -1];
      if (!cell) return undefined;
      const [readings, order] = [readDate(cell), orders.get(column ?? -1)];
      if (isEitherWay(readings)) return order && readings[order];
      return readings.monthFirst ?? readings.dayFirst ?? refuse('date', cell);
    }

    const days = columnsOf('weekdays').flatMap((column) => {
      const [cell, day] = [cells[column], columnDays[column]];
      if (day || !cell) return day && isTicked(cell) ? day : [];
      const read = readWeekdays(cell, habits);
      return typeof read === 'string' ? (refuse(read, cell) ?? []) : read;
    });
    const weekdays = [...new Set(days.length > 0 ? days : section.weekdays)].sort();

    const serviceText = filled('visits', 'length', 'minutes').join(', ');
    const services = fields.flatMap((field, column) =>
      cells[column] && isServiceField(field)
        ? { share: shares[column], service: readService(cells[column], field, headings[column]) }
        : [],
    );
    const sound = services.flatMap(({ share, service }) => (typeof service === 'string' ? [] : { share, service }));
    const service =
      services.map((one) => one.service).find((one) => typeof one === 'string') ??
      (serviceText ? dueOfShares(sound, countsDays ? weekdays.length : 0, answers.period ?? 'week') : undefined);
    const { due, isAssumed, byDays } = (typeof service === 'string' ? refuse(service, serviceText) : service) ?? {};
    const kinds = [serviceText, ...cells.filter((cell, column) => !fields[column] && isShareName(cell))];
    const portions = due && portionsOf(due, shareIn(kinds.join(' ')), byDays ? weekdays : []);

    // The second column of areas or dates belongs to the second column of goals. A lone date is for them all.
    const [goalColumns, nameColumns] = [columnsOf('goal'), columnsOf('goalName')];
    const dates = columnsOf('goalBy').map(dayIn);
    const goals = goalColumns.flatMap((column, nth) => {
      const area = nameColumns.length === goalColumns.length ? short(cells[nameColumns[nth] ?? -1]) : undefined;
      return goalsFrom(cells[column] ?? '')
        .filter((wording) => within(LONGEST_TEXT, wording))
        .map((wording) => withoutEmpty({ wording, name: area, by: dates[dates.length === 1 ? 0 : nth] }));
    });

    const id = (filled('pupilId')[0] ?? '').normalize('NFKC').replace(/^'|\.0$/g, '');
    const tags = [
      ...new Set(
        filled('tags')
          .flatMap(tagsFrom)
          .concat(section.tag ?? []),
      ),
    ].filter(short);
    const pupil = withoutEmpty({
      row,
      name,
      pupilId: /^\d[.,]\d+e\+\d+$/i.test(id) ? refuse('roundedId', id) : short(id),
      school: short(filled('school')[0] ?? section.school),
      grade: short(filled('grade')[0]?.replace(/^(\d+)[.,]0$/, '$1') ?? section.grade),
      weekdays: weekdays.length > 0 ? weekdays : undefined,
      tags: tags.length > 0 ? tags : undefined,
      due,
      reviewOn: dayIn(columnsOf('reviewOn')[0]),
      goals,
    });

    const start = cells.find(Boolean) ?? '';
    const extra = headingRow === undefined ? undefined : cells.slice(headings.length).find(Boolean);
    const whole = (cause: RowCause, value: string): ReadRow => ({
      pupil,
      start,
      problems: [{ row, name, value, cause }],
    });
    if (broken.includes(at)) return whole('quotes', cells.find((cell) => cell.includes('"')) ?? start);
    if (NOT_A_NAME.test(name) || (!name && NOT_A_NAME.test(start) && goals.length === 0))
      return whole('notName', start);
    if (name.length > LONGEST_NAME) return whole('longName', name);
    if (extra && headings.length > 0) return whole('extraCells', extra);
    return { pupil, problems, start, portions, assumed: isAssumed ? serviceText : undefined };
  }

  return { rows: fields.some(isNameField) ? body.map(readRow) : [], questions, sections };
}
