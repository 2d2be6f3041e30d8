import Papa from 'papaparse';
import { findHeadings } from '../columns';
import { holdTo, isFilled, LIMITS, MEGABYTE, tidy, Unreadable, type Sheet } from './sheet';

/** Tabs come first, so that a lone column of "Last, First" names is not split at its commas. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 50_000;
const SAMPLE_ROWS = 50;
/** Each broken row costs a search to the end of the text. */
const MOST_BROKEN = 20;

/** The delimiter that brings out the most headings or, with no headings, the first that most rows have. */
function delimiterOf(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const tries = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SAMPLE_ROWS });
    const rows = data.filter((row) => row.length > 1 || isFilled(row));
    const isName = (row: string[]): boolean => delimiter === ',' && row.length === 2 && /^ \D/.test(row[1] ?? '');
    const split = rows.filter((row) => row.length > 1 && !isName(row)).length;
    const known = findHeadings(rows)?.known ?? 0;
    return { delimiter, known: known > 1 ? known : 0, splits: split * 2 > rows.length };
  });
  const [best] = tries.sort((a, b) => b.known - a.known || Number(b.splits) - Number(a.splits));
  return best?.delimiter ?? '\t';
}

/** Reads a CSV, or rows that were copied from a spreadsheet. */
export function readText(given: string): Sheet {
  holdTo('megabytes', given.length / MEGABYTE);
  const whole = given.replace(/^\uFEFF/, '').replace(/\r{0,2}\n|\r/g, '\n');
  // Excel does not count a first line such as "sep=;" as a row.
  const [hint = '', named] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  let text = whole.slice(hint.length);
  const delimiter = named ?? delimiterOf(text);
  const rows: string[][] = [];
  const broken: number[] = [];
  let count = 0;

  function take(cells: string[]): void {
    count++;
    const last = cells.findLastIndex((cell) => cell.trim() !== '');
    if (last < 0) return;
    holdTo('rows', count);
    holdTo('columns', last + 1);
    while (rows.length < count - 1) rows.push([]);
    rows.push(cells.slice(0, LIMITS.columns).map(tidy));
  }

  while (text !== '') {
    let start = 0;
    let rest = '';
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        if (errors.length === 0) {
          start = meta.cursor;
          return take(data);
        }
        // A stray quotation mark would swallow the rows below, so its line is taken alone.
        const end = `${text}\n`.indexOf('\n', start);
        if (broken.push(count) > MOST_BROKEN) throw new Unreadable('quotes');
        take(text.slice(start, end).split(delimiter));
        rest = text.slice(end + 1);
        parser.abort();
      },
    });
    text = rest;
  }
  // A spreadsheet copies a one-line cell just as it is, quotation marks and all.
  const isWhole = (at: number): boolean =>
    delimiter === '\t' && (rows[at] ?? []).every((cell) => cell.split('"').length % 2 === 1);
  return { name: '', rows, broken: broken.filter((at) => !isWhole(at)) };
}
