import Papa from 'papaparse';
import { layoutOf } from '../../../src/therapy/import/columns';
import { readText } from '../../../src/therapy/import/files/text';
import { readPupils } from '../../../src/therapy/import/pupils';
import type { Answers, Reading } from '../../../src/therapy/import/reading';
import { dateCell, sheetXml, styled, workbook, type Cell } from './workbooks';

export const ROWS = [
  ['OT caseload, fall'],
  [],
  ['STUDENT', 'student #', 'School', 'Grade', 'Days', 'Minutes per week', 'Annual Review', 'Goal'],
  [
    'Pupil, Ñ',
    '00123',
    'North',
    'K',
    'Mon/Wed',
    '2 x 30',
    '3/15/2027',
    'Will write her name\non a line; 4 of 5 trials',
  ],
  ['', '', '', '', '', '', '', 'Will cut out a "square"'],
  [],
  ['Pupil B', '00045', 'Río', '3', 'M, W', '60', '4/5/2027', 'Will button a coat'],
  ['Pupil B', '00045', 'Río', '3', 'M, W', '60', '4/5/2027', '=1+1 <b>'],
  ['Pupil C', '', 'North', '', 'T/Th', '120/month', '', ''],
];

export const PUPILS = [
  {
    name: 'Ñ Pupil',
    pupilId: '00123',
    school: 'North',
    grade: 'K',
    weekdays: [1, 3],
    due: { minutes: 60, per: 'week', visits: 2 },
    reviewOn: '2027-03-15',
    goals: [{ wording: 'Will write her name on a line; 4 of 5 trials' }, { wording: 'Will cut out a "square"' }],
  },
  {
    name: 'Pupil B',
    pupilId: '00045',
    school: 'Río',
    grade: '3',
    weekdays: [1, 3],
    due: { minutes: 60, per: 'week' },
    reviewOn: '2027-04-05',
    goals: [{ wording: 'Will button a coat' }, { wording: '=1+1 <b>' }],
  },
  { name: 'Pupil C', school: 'North', weekdays: [2, 4], due: { minutes: 120, per: 'month' }, goals: [] },
];

export const delimited = (delimiter: string, rows = ROWS): string => Papa.unparse(rows, { delimiter });

/** As a spreadsheet keeps what was typed: ids and minutes as numbers, and dates as dates. */
function typed(cell: string): Cell {
  const [, month = '', date = '', year] = /^(\d+)\/(\d+)\/(\d+)$/.exec(cell) ?? [];
  if (year) return dateCell(`${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`);
  return /^\d+$/.test(cell) ? styled(cell.startsWith('0') ? 2 : 0, Number(cell)) : cell;
}

export const asWorkbook = (rows = ROWS): Uint8Array<ArrayBuffer> =>
  workbook({ Caseload: sheetXml(rows.map((row) => row.map(typed))) });

/** Reads lines whose cells are set apart by bars. */
export function read(lines: string[], answers?: Answers): Reading {
  const sheet = readText(lines.join('\n').replaceAll('|', '\t'));
  return readPupils(sheet, layoutOf(sheet), answers);
}
