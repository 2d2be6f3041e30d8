import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { layoutOf, likeliestSheet } from '../../../src/therapy/import/columns';
import { readFile } from '../../../src/therapy/import/files/file';
import { LIMITS, MEGABYTE, type Sheet } from '../../../src/therapy/import/files/sheet';
import { readText } from '../../../src/therapy/import/files/text';
import { readPupils } from '../../../src/therapy/import/pupils';
import { asWorkbook, delimited, PUPILS } from './caseload';
import { dateCell, sheetXml, styled, workbook } from './workbooks';

afterEach(() => vi.unstubAllEnvs());

const open = (bytes: Uint8Array | string) => readFile(new Blob([bytes as BlobPart]));
const readingOf = (sheet: Sheet) => readPupils(sheet, layoutOf(sheet));
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

const ENCODINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};
const FORMATS = Object.entries(ENCODINGS).flatMap(([encoding, encode]) =>
  [',', ';', '\t'].map((delimiter) => [`${encoding} with "${delimiter}"`, encode(delimited(delimiter))] as const),
);

test.each([...FORMATS, ['xlsx', asWorkbook()] as const])('%s gives the same caseload', async (_, bytes) => {
  const { pupils, problems, questions } = readingOf((await open(bytes))[0]!);
  expect(pupils).toEqual(PUPILS.map((pupil, at) => ({ ...pupil, row: [4, 7, 9][at] })));
  expect([...problems, ...questions]).toEqual([]);
});

test.each(['\r\n', '_x000D_\n', '_x000D_\r\n'])('a workbook’s line break %j stays inside one goal', async (mark) => {
  const rows = [
    ['Name', 'Goal'],
    ['Pupil A', `Will cut${mark}a line${mark}${mark}Will write`],
  ];
  const [pupil] = readingOf((await open(asWorkbook(rows)))[0]!).pupils;
  expect(pupil?.goals).toEqual([{ wording: 'Will cut a line' }, { wording: 'Will write' }]);
});

test('pasted rows give the same caseload', () => {
  expect(readingOf(readText(delimited('\t'))).pupils.map(({ row, ...pupil }) => pupil)).toEqual(PUPILS);
});

test.each(Object.entries(ENCODINGS))('one accent in a long English text survives %s', async (_, encode) => {
  const goal = 'Will write the letters of the name and then cut on the line with the other hand in the time given';
  expect((await open(encode(`Name,Goal\nPupil Ë,${goal}`)))[0]?.rows[1]).toEqual(['Pupil Ë', goal]);
});

test.each(Object.entries(ENCODINGS))('an accent in the last of 5,000 rows survives %s', async (_, encode) => {
  const text = `Name,Goal\n${'Pupil,Will cut on the line and write the name on the page\n'.repeat(5000)}Pupil ñ,Fold`;
  expect((await open(encode(text)))[0]?.rows.at(-1)).toEqual(['Pupil ñ', 'Fold']);
});

test('a bad byte in a file marked as UTF-8 shows, and spoils no other letter', async () => {
  const bytes = Buffer.concat([Buffer.from('\uFEFFName\nPupil Ë\nPupil '), Buffer.of(0xff)]);
  expect((await open(bytes))[0]?.rows).toEqual([['Name'], ['Pupil Ë'], ['Pupil \uFFFD']]);
});

test('a stray quotation mark costs its own row and no other', () => {
  const { pupils, problems } = readingOf(readText('Name,Goal\nPupil A,"Cut\nPupil B,"Write, then draw"\nPupil C,Fold'));
  expect(problems).toMatchObject([{ row: 2, cause: 'quotes' }]);
  expect(pupils.map(({ row, name }) => [row, name])).toEqual([
    [3, 'Pupil B'],
    [4, 'Pupil C'],
  ]);
  expect(readingOf(readText('Name\tGoal\nPupil A\t"Cut" a line')).pupils[0]?.goals).toEqual([
    { wording: '"Cut" a line' },
  ]);
});

test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])('a workbook’s dates are the same in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  const rows = async (...given: Parameters<typeof workbook>) => (await open(workbook(...given)))[0]?.rows;
  expect(await rows({ A: sheetXml([[dateCell('2027-03-04'), styled(3, 0.5 / 24)]]) })).toEqual([
    ['2027-03-04', '00:30'],
  ]);
  expect(await rows({ A: sheetXml([[styled(1, 44_988)]]) }, 'date1904="true"')).toEqual([['2027-03-04']]);
});

test('a workbook’s cover is passed over, and merged cells, formulas and hidden rows are read', async () => {
  const formula = { attributes: 's="2"', xml: '<f>3+4</f><v>7</v>' };
  const error = { attributes: 't="e"', xml: '<f>1/0</f><v>#DIV/0!</v>' };
  const rows = [
    ['Name', 'School', 'ID'],
    ['Pupil A', 'North', formula],
    ['Pupil B', '', error],
  ];
  const moreRows = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  const list = sheetXml(rows, { merged: ['B2:B3'], moreRows }).replace('<row r="3"', '<row hidden="1" r="3"');
  const sheets = await open(workbook({ Blank: sheetXml([]), Cover: sheetXml([['Students']]), List: list }));
  expect(sheets[likeliestSheet(sheets)]).toEqual({
    name: 'List',
    rows: [
      ['Name', 'School', 'ID'],
      ['Pupil A', 'North', '00007'],
      ['Pupil B', 'North', ''],
    ],
  });
});

/** A workbook that unpacks past the limit, and declares that each of its parts is tiny. */
function understated(): Uint8Array {
  const bytes = Buffer.from(workbook({ A: ' '.repeat((LIMITS.unpackedMegabytes + 1) * MEGABYTE) }));
  for (const [signature, sizeAt] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ] as const)
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(100, at + sizeAt);
  return bytes;
}

const farOff = (row: number, column: string) =>
  workbook({ A: sheetXml([['Name']], { moreRows: `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>` }) });

test.each<[string, () => Uint8Array | string]>([
  ['rows', () => 'Pupil\n'.repeat(LIMITS.rows + 1)],
  ['rows', () => farOff(1_048_576, 'A')],
  ['columns', () => 'a,'.repeat(LIMITS.columns + 1)],
  ['columns', () => farOff(2, 'XFD')],
  ['sheets', () => workbook(Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`S${at}`, sheetXml([])])))],
  ['megabytes', () => new Uint8Array(LIMITS.megabytes * MEGABYTE + 1)],
  ['unpackedMegabytes', understated],
  ['empty', () => ''],
  ['empty', () => ',,\n\n'],
  ['oldOrLocked', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1)],
  ['otherProgram', () => zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') })],
  ['otherProgram', () => zipSync({ 'Index/Document.iwa': Uint8Array.of(0) })],
  ['pdf', () => '%PDF-1.7'],
  ['notRows', () => '<html><table>'],
  ['notRows', () => zipSync({ 'word/document.xml': strToU8('<document/>') })],
])('a file is refused as %s', async (problem, make) => {
  await expect(open(make())).rejects.toMatchObject({ problem });
});

test('a file of just as many rows as the limit is read, whatever empty rows follow', async () => {
  const text = 'Pupil,1\n'.repeat(LIMITS.rows) + ',\n'.repeat(100);
  expect((await open(text))[0]?.rows).toHaveLength(LIMITS.rows);
});
