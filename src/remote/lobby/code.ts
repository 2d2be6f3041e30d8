import { CODE_DIGITS } from '../protocol';

const HALF = CODE_DIGITS / 2;

/** The id of a table, from its link or from the id alone. Messaging apps wrap a link, and put a full stop after it. */
export function readTableId(text: string): string | undefined {
  return /(?:^|table\/)([0-9a-f]{32})/.exec(text.toLowerCase().replace(/\s/g, ''))?.[1];
}

/** What was typed or pasted: a code with any spaces and dashes, a message that holds one, or a table's link. */
export function readCode(text: string): { table: string } | { code: string } | undefined {
  const plain = text.normalize('NFKC');
  const table = readTableId(plain);
  if (table) return { table };
  const numbers = plain.match(/\d(?:[\s\p{Pd}.,]*\d)*/gu) ?? [];
  const codes = numbers.map((number) => number.replace(/\D/g, '')).filter(({ length }) => length === CODE_DIGITS);
  return codes[0] && codes.length === 1 ? { code: codes[0] } : undefined;
}

/** Two groups are easier to read out than one. */
export const spaced = (digits: string): string => `${digits.slice(0, HALF)} ${digits.slice(HALF)}`.trim();
