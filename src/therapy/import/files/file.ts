import { holdTo, isFilled, MEGABYTE, Unreadable, type FileProblem, type Sheet } from './sheet';
import { readText } from './text';

/** How files start. An .xlsx with a password is wrapped in the same container as an old .xls. */
const REFUSED: [RegExp, FileProblem][] = [
  [/^\xD0\xCF.\xE0/, 'oldOrLocked'],
  [/^%PDF/, 'pdf'],
  [/^(\x89PNG|\xFF\xD8\xFF|\{\\rtf|(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table))/i, 'notRows'],
];

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const refused = REFUSED.find(([pattern]) => pattern.test(start));
  if (refused) throw new Unreadable(refused[1]);
  if (start.startsWith('PK\x03\x04')) return (await import('./workbook')).readWorkbook(bytes);
  const text = (await import('./decoding')).textOf(bytes);
  if (text.includes('\0')) throw new Unreadable('notRows');
  return [readText(text)];
}

/** The sheets of a file that have anything in them. Its contents say what kind it is, since its name may be wrong. */
export async function readFile(file: Blob): Promise<Sheet[]> {
  holdTo('megabytes', file.size / MEGABYTE);
  const sheets = (await sheetsOf(new Uint8Array(await file.arrayBuffer()))).filter(({ rows }) => rows.some(isFilled));
  if (sheets.length === 0) throw new Unreadable('empty');
  return sheets;
}
