import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { holdTo, LIMITS, MEGABYTE, tidy, Unreadable, type Sheet } from './sheet';

// The library trusts a zip's sizes, fills the grid out to the farthest cell, and knows neither merged cells nor number
// formats. So a workbook is unpacked and looked over here, and the library gets a copy that is safe to read.

type Parts = Map<string, string>;

/** Deflate can grow a thousandfold, so this little goes in between two checks of the size. */
const BYTES_AT_ONCE = 4096;
const WORKBOOK = 'xl/workbook.xml';

/** The XML files in a zip, by path. It counts the bytes that come out, whatever the zip declares. */
function unpack(bytes: Uint8Array): Parts {
  const parts: Parts = new Map();
  let unpacked = 0;
  const zip = new Unzip((file) => {
    if (file.name === 'mimetype' || /\.iwa$|Index\.zip$|workbook\.bin$/.test(file.name))
      throw new Unreadable('otherProgram');
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      holdTo('unpackedMegabytes', (unpacked += chunk.length) / MEGABYTE);
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(file.name, text);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    zip.push(bytes.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= bytes.length);
  return parts;
}

const tagsOf = (xml: string | undefined, name: string): string[] =>
  xml?.match(new RegExp(`<(\\w+:)?${name}\\b[^<>]*>`, 'g')) ?? [];

const attribute = (name: string): ((tag: string) => string | undefined) => {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`);
  return (tag) => pattern.exec(tag)?.[2];
};
const addressOf = attribute('r');
const styleOf = attribute('s');
const typeOf = attribute('t');

/** An address such as B3, as its row and column from 1. */
function placeOf(address = ''): [number, number] {
  const [, letters = '', row = 'NaN'] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (letters === '') throw new Unreadable('damaged');
  return [Number(row), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
}

/** Each sheet's path, in the workbook's order. A chart's sheet has none. */
function sheetPaths(parts: Parts): (string | undefined)[] {
  const sheets = tagsOf(parts.get(WORKBOOK), 'sheet');
  holdTo('sheets', sheets.length);
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const worksheets = links.filter((link) => attribute('Type')(link)?.endsWith('/worksheet'));
  return sheets.map((sheet) => {
    const link = worksheets.findLast((one) => attribute('Id')(one) === attribute('id')(sheet));
    const target = link && attribute('Target')(link);
    return target?.startsWith('/') ? target.slice(1) : target && `xl/${target}`;
  });
}

/** For each cell style, how many digits it pads a number to: 5 for the format 00000. */
function paddings(styles = ''): number[] {
  const [idOf, codeOf] = [attribute('numFmtId'), attribute('formatCode')];
  const codes = new Map(tagsOf(styles, 'numFmt').map((format) => [idOf(format), codeOf(format)]));
  return tagsOf(styles.split(/<(?:\w+:)?cellXfs\b/)[1], 'xf').map(
    (style) => /^0{2,20}$/.exec(codes.get(idOf(style)) ?? '')?.[0].length ?? 0,
  );
}

/** Cells and rows that are only colored can reach far beyond the last one that holds anything. */
const withoutBlanks = (xml: string): string =>
  xml
    .replace(/<(?:\w+:)?c\b[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');

/** The number of cells in the grid that reaches to a sheet's farthest row and column. */
function gridSize(xml: string): number {
  const rowTags = tagsOf(xml, 'row');
  let [rows, columns] = [rowTags.length, 0];
  for (const tag of rowTags) holdTo('rows', (rows = Math.max(rows, Number(addressOf(tag) ?? 0))));
  for (const tag of tagsOf(xml, 'c')) {
    const [row, column] = placeOf(addressOf(tag));
    holdTo('rows', (rows = Math.max(rows, row)));
    holdTo('columns', (columns = Math.max(columns, column)));
  }
  return rows * columns;
}

/** Writes each number with the leading zeros that its format shows. */
const withZeros = (xml: string, widths: readonly number[]): string =>
  xml.replace(
    /(<(?:\w+:)?c\b[^<>]*>)(\s*(?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>)(\d+)(?:\.0)?(?=<)/g,
    (whole, cell: string, between: string, digits: string) =>
      (typeOf(cell) ?? 'n') === 'n' ? cell + between + digits.padStart(widths[Number(styleOf(cell))] ?? 0, '0') : whole,
  );

/** The library gives a date as that moment in UTC, and a time of day or a length of time as one in 1899. */
function cellText(value: unknown): string {
  if (!(value instanceof Date)) return value === null ? '' : tidy(String(value));
  if (Number.isNaN(value.getTime())) return '?';
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
  return moment < '1900' ? moment.slice(11, 16) : moment.slice(0, 10);
}

/** A cell that is merged down over several rows holds for each of them. */
function fillMerged(rows: string[][], xml: string | undefined): string[][] {
  for (const merged of tagsOf(xml, 'mergeCell')) {
    const [from, to = from] = (attribute('ref')(merged) ?? '').split(':');
    const [[top, column], [bottom]] = [placeOf(from), placeOf(to)];
    const text = rows[top - 1]?.[column - 1];
    for (let at = top; text && at < bottom && rows[at]?.[column - 1] === ''; at++)
      rows[at]?.splice(column - 1, 1, text);
  }
  return rows;
}

/** Reads an .xlsx. A formula gives the value that it had when it was saved, and hidden rows are read like the others. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  const workbook = parts.get(WORKBOOK);
  if (workbook === undefined) throw new Unreadable(parts.has('word/document.xml') ? 'notRows' : 'damaged');
  // LibreOffice writes "true", which the library takes for no.
  parts.set(WORKBOOK, workbook.replace('date1904="true"', 'date1904="1"'));

  const paths = sheetPaths(parts);
  const widths = paddings(parts.get('xl/styles.xml'));
  let cells = 0;
  for (const path of paths.filter((one) => one !== undefined)) {
    const xml = withoutBlanks(parts.get(path) ?? '');
    holdTo('rows', (cells += gridSize(xml)) / LIMITS.columns);
    parts.set(path, widths.some(Boolean) ? withZeros(xml, widths) : xml);
  }

  const copy = zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
  const sheets = await readXlsxFile(copy.buffer as ArrayBuffer, {
    parseNumber: (text) => (/^\d+$/.test(text) ? text : String(Number(Number(text).toPrecision(15)))),
  });
  return sheets.flatMap(({ sheet, data }, at) => {
    const path = paths[at];
    if (path === undefined) return [];
    const rows = data.map((row) => row.map(cellText));
    return { name: sheet, rows: fillMerged(rows, parts.get(path)) };
  });
}
