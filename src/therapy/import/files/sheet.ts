/** A grid of text, as a spreadsheet shows it. The first row is row 1, and empty rows keep their places. */
export interface Sheet {
  name: string;
  rows: string[][];
  /** The places of rows in which a quotation mark is never closed, so that their cells cannot be told apart. */
  broken?: number[];
}

export const LIMITS = { rows: 10_000, columns: 200, sheets: 50, megabytes: 10, unpackedMegabytes: 40 } as const;
export const MEGABYTE = 1_000_000;

type Limit = keyof typeof LIMITS;
export type FileProblem = Limit | 'empty' | 'oldOrLocked' | 'otherProgram' | 'pdf' | 'notRows' | 'damaged' | 'quotes';

/** Why none of a file can be read. */
export class Unreadable extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem);
    this.problem = problem;
  }
}

export function holdTo(limit: Limit, amount: number): void {
  if (!(amount <= LIMITS[limit])) throw new Unreadable(limit);
}

export const isFilled = (row: readonly string[]): boolean => row.some((cell) => cell !== '');

/** A cell without unseen characters or spaces at its ends. A formula's error, such as #N/A, holds nothing. */
export function tidy(cell: string): string {
  const text = cell
    .normalize('NFC')
    .replace(/\r{0,2}\n|[\r\v\u2028]/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/(?!\n)[\p{Cc}\u200B\u2060\u00AD]/gu, '')
    .trim();
  // Some systems write ="007" to keep a spreadsheet from dropping the zeros.
  return /^#(N\/[AD]|¡?[A-Z/0]+[!?])$/.test(text) ? '' : text.replace(/^="(.*)"$/, '$1');
}

/** A column as a spreadsheet names it: A to Z, and then AA. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
