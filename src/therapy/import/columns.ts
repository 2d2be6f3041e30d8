import { readDate } from './cells/dates';
import { readService } from './cells/minutes';
import { isShareName, shareIn, type Share } from './cells/shares';
import { daysOfColumns, readWeekdays } from './cells/weekdays';
import { saysNothing } from './cells/words';
import { isFilled, type Sheet } from './files/sheet';
import { fieldOf, isNameField, isSchedule, isSecondChoice, isServiceField, type Field } from './headings';

/** The fields that several columns can hold. */
const REPEATING: readonly Field[] = ['goal', 'goalName', 'goalBy', 'tags', 'lastName', 'weekdays'];

/** Where a sheet's headings are, and what each of its columns holds. */
export interface Layout {
  headingRow: number | undefined;
  fields: (Field | undefined)[];
  /** The kind of service that a column's heading names. */
  shares: (Share | undefined)[];
  /** The weekday that a column is headed by. */
  days: (number | undefined)[];
}

const SEARCHED_ROWS = 30;

/** The rows that could be the headings. */
export const topRows = (rows: readonly string[][]): { cells: string[]; row: number }[] =>
  rows.flatMap((cells, row) => (isFilled(cells) ? { cells, row } : [])).slice(0, SEARCHED_ROWS);

/** The row near the top that names the most fields. A title above it names one at most. */
export function findHeadings(rows: readonly string[][]): { row: number; known: number } | undefined {
  const scored = topRows(rows).map(({ cells, row }) => {
    const fields = new Set(cells.map(fieldOf).filter(Boolean));
    const isHeading = [...fields].some(isNameField) || fields.size > 2;
    return { row, known: isHeading ? fields.size : 0 };
  });
  return scored.filter(({ known }) => known > 0).sort((a, b) => b.known - a.known)[0];
}

const mostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;

/** Columns of different kinds of service can each hold minutes, and are added up. */
const areRivals = ({ shares }: Pick<Layout, 'shares'>, field: Field, one: number, other: number): boolean =>
  !REPEATING.includes(field) && !(isServiceField(field) && shares[one] !== shares[other]);

/** The columns whose minutes are added up. */
export function addedColumns({ fields, shares }: Layout): number[] {
  const columns = fields.flatMap((field, at) =>
    field === 'minutes' || field === 'length' || (field === 'visits' && shares[at]) ? at : [],
  );
  return new Set(columns.map((at) => shares[at])).size > 1 ? columns : [];
}

const isDays = (cell: string): boolean => readWeekdays(cell, { lone: [] }) !== 'days';
const isService = (cell: string): boolean => typeof readService(cell, 'visits') !== 'string';

/** For rows with no headings. A plain number could be an id, a grade or minutes, so its column is left to her. */
function fieldByCells(cells: readonly string[]): Field | undefined {
  if (mostly(cells, (cell) => /^0\d{2,}$/.test(cell))) return 'pupilId';
  if (cells.length === 0 || mostly(cells, (cell) => /^[\d.,:]{0,7}$|^\d+$|^K$/.test(cell))) return undefined;
  if (mostly(cells, (cell) => Object.keys(readDate(cell)).length > 0)) return 'reviewOn';
  if (mostly(cells, isDays)) return 'weekdays';
  if (mostly(cells, isService)) return 'minutes';
  return mostly(cells, (cell) => cell.split(' ').length > 5) ? 'goal' : 'name';
}

/** Some of what a column holds below the headings. */
export function samplesOf({ rows }: Sheet, headingRow: number | undefined, column: number): string[] {
  const first = (headingRow ?? -1) + 1;
  return rows.slice(first, first + 200).flatMap((row) => (saysNothing(row[column] ?? '') ? [] : (row[column] ?? [])));
}

function fieldByHeading(heading: string, cells: readonly string[], hasShares: boolean): Field | undefined {
  if (isSchedule(heading) && mostly(cells, isDays)) return 'weekdays';
  const field = fieldOf(heading) ?? (hasShares && isShareName(heading) ? 'minutes' : undefined);
  const isVague = field === 'visits' || (field === 'minutes' && !/min|h(ou)?rs|horas/i.test(heading));
  if (isVague && !cells.some((cell) => isService(cell) && !cell.includes(':'))) return undefined;
  const countsVisits = (cell: string): boolean => /^\d ?(x|times|veces)\D*$/i.test(cell);
  return field === 'minutes' && isVague && mostly(cells, countsVisits) ? 'visits' : field;
}

/** What the columns hold, once each is seen beside the others. */
function sideBySide({ fields: alone, shares }: Layout, headings: readonly string[]): Layout['fields'] {
  const isSecond = alone.map((_, at) => isSecondChoice(headings[at] ?? ''));
  let fields = alone.map((field, at, all) =>
    isSecond[at] && all.some((other, column) => other === field && !isSecond[column]) ? undefined : field,
  );

  // Beside a column of last names, "Name" is the first name. Beside a count of visits, "Minutes" is a visit's length.
  if (fields.includes('lastName') && !fields.includes('firstName'))
    fields = fields.map((field) => (field === 'name' ? 'firstName' : field));
  const isTotal = /week|wk|month|\bmo\b|mp[wm]|total|seman|mes\b|mensual/i;
  const stands = (field: Field, at: number): boolean =>
    fields.some((other, column) => other === field && (!shares[column] || shares[column] === shares[at]));
  fields = fields.map((field, at) =>
    field === 'minutes' && stands('visits', at) && !stands('length', at) && !isTotal.test(headings[at] ?? '')
      ? 'length'
      : field,
  );

  // A column of totals already holds the minutes of each kind.
  if (fields.some((field, at) => field === 'minutes' && !shares[at] && /total/i.test(headings[at] ?? '')))
    fields = fields.map((field, at) => (isServiceField(field) && shares[at] ? undefined : field));
  return fields;
}

/** Leaves out each column whose field another holds already. */
function withoutSpares(sheet: Sheet, layout: Layout): Layout {
  const { headingRow, fields, shares } = layout;
  // Weekly and monthly minutes may have a column each, of which a row fills one.
  const isEitherOr = (at: number): boolean =>
    fields[at] === 'minutes' &&
    sheet.rows.every(
      (cells, row) =>
        row <= (headingRow ?? -1) ||
        saysNothing(cells[at] ?? '') ||
        cells.every((cell, other) => other >= at || fields[other] !== 'minutes' || saysNothing(cell)),
    );
  const isSpare = (field: Field, at: number): boolean =>
    (fields.slice(0, at).some((other, column) => other === field && areRivals({ shares }, field, at, column)) &&
      !isEitherOr(at)) ||
    (field === 'name' && fields.includes('lastName'));
  return { ...layout, fields: fields.map((field, at) => (field && isSpare(field, at) ? undefined : field)) };
}

/** Matches each column by its heading or, with no row of headings, by what it holds. */
export function layoutFrom(sheet: Sheet, headingRow: number | undefined): Layout {
  const width = sheet.rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const headings = sheet.rows[headingRow ?? -1] ?? [];
  const [shares, days] = [headings.map(shareIn), daysOfColumns(headings)];
  // "Group" alone may be a class. Beside "Individual" it is a service.
  const hasShares = new Set(shares.filter(Boolean)).size > 1;
  const fields = Array.from({ length: width }, (_, column) => {
    const cells = samplesOf(sheet, headingRow, column);
    if (headingRow === undefined) return fieldByCells(cells);
    return days[column] ? 'weekdays' : fieldByHeading(headings[column] ?? '', cells, hasShares);
  });
  const layout = { headingRow, fields, shares, days };
  return withoutSpares(sheet, { ...layout, fields: sideBySide(layout, headings) });
}

export const layoutOf = (sheet: Sheet): Layout => layoutFrom(sheet, findHeadings(sheet.rows)?.row);

/** The place of the sheet with the most headings, which passes over a cover. */
export function likeliestSheet(sheets: readonly Sheet[]): number {
  const known = sheets.map(({ rows }) => findHeadings(rows)?.known ?? 0);
  return known.indexOf(Math.max(...known));
}

/** Gives a column to a field, and takes that field from any other column unless several can hold it. */
export function withField(layout: Layout, column: number, field: Field | undefined): Layout {
  const isTaken = (other: Field | undefined, at: number): boolean =>
    field !== undefined &&
    ((other === field && areRivals(layout, field, at, column)) ||
      (isNameField(field) && isNameField(other) && (field === 'name') !== (other === 'name')));
  return {
    ...layout,
    fields: layout.fields.map((other, at) => (at === column ? field : isTaken(other, at) ? undefined : other)),
  };
}
