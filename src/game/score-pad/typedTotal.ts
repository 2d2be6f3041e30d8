export type TotalProblem = 'empty' | 'unfinished' | 'minus' | 'notWhole' | 'noPlus' | 'notANumber' | 'tooMany';

/** Tried in order, on text that is no sum of whole numbers. */
const PROBLEMS: readonly (readonly [RegExp, TotalProblem])[] = [
  [/^$/, 'empty'],
  [/[^\d\s+.,−–-]/, 'notANumber'],
  [/[−–-]/, 'minus'],
  [/[.,]/, 'notWhole'],
  [/\d\s+\d/, 'noPlus'],
];

/** Reads a hand's total as people type it: `12`, ` 12 ` or `5+7`. */
export function readTotal(typed: string, most: number): { total: number } | { problem: TotalProblem } {
  // Some keyboards type full-width digits.
  const text = typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim();
  const terms = text.split('+').map((term) => term.trim());
  if (!terms.every((term) => /^\d+$/.test(term))) {
    return { problem: PROBLEMS.find(([sign]) => sign.test(text))?.[1] ?? 'unfinished' };
  }
  const total = terms.reduce((sum, term) => sum + Number(term), 0);
  return total > most ? { problem: 'tooMany' } : { total };
}
