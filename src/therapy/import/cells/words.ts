/** Text for comparing: in lower case, without accents, and on one line. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();

export const wordsIn = (text: string): string[] => plain(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** What people type in a cell to say that it holds nothing. */
export const saysNothing = (cell: string): boolean =>
  /^([-–—?.]*|n\/[ad]|none|tb[ad]|ningun[oa]|pendiente)$/i.test(cell) || cell === 'NaN' || cell === 'NULL';

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** "Last, First" is turned round, so that one name column and two give the same name. */
export function nameFrom(cell: string): string {
  const parts = oneLine(cell).split(/ ?, ?/).filter(Boolean);
  const isSuffix = (part: string, at: number): boolean => at > 0 && SUFFIX.test(part);
  const [last, first, more] = parts.filter((part, at) => !isSuffix(part, at));
  return first && !more ? [first, last, ...parts.filter(isSuffix)].join(' ') : oneLine(cell);
}

const BULLET = /^(?:(?:goal |objetivo |meta )?#?\d{1,2}[.):]\s|[-•*]\s|•)\s*/i;

/** A goal can span lines. It ends at an empty line, or at the next item of a numbered or bulleted list. */
export function goalsFrom(cell: string): string[] {
  const lines = cell.trim().split('\n').map(oneLine);
  const isList = BULLET.test(lines[0] ?? '') && lines.slice(1).some((line) => BULLET.test(line));
  const text = lines.map((line) => (isList ? line.replace(BULLET, '\n') : line) || '\n').join(' ');
  return text.split('\n').map(oneLine).filter(Boolean);
}

/** A name whichever way round it is written, and with or without its accents. */
export const looseName = (name: string): string => wordsIn(name).sort().join(' ') || name;

/** Letter case, spacing and a last full stop do not make another goal. */
export const wordingKey = (wording: string): string =>
  plain(wording).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/ |\.$/g, '');

/** An id that has lost its leading zeros is the same id. */
export const idKey = (id = ''): string => plain(id).replace(/^0+(?=.)/, '');

/** Whether both are given, and are not the same. */
export const clash = (a = '', b = ''): boolean => a !== '' && b !== '' && a !== b && plain(a) !== plain(b);
