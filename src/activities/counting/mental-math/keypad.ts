export const ERASE = 'erase';
export const ENTER = 'enter';

export const DIGITS = [...'1234567890'];

/** A scan takes twelve keys in three groups of four, so four columns make it go row by row. */
export const KEYPAD_COLUMNS = 4;
export const KEYPAD = [...DIGITS, ERASE, ENTER];

/** The same for every answer, so that the room to type in tells nothing. */
const MOST_DIGITS = 3;

export function keysOffered(typed: string): string[] {
  return typed === '' ? [...DIGITS, ERASE] : KEYPAD;
}

/** What is typed after a digit or Erase. */
export function afterKey(typed: string, key: string): string {
  if (key === ERASE) return typed.slice(0, -1);
  return typed.length < MOST_DIGITS ? String(Number(typed + key)) : typed;
}

/** The key that leads from what is typed to the answer. */
export function keyToward(answer: number, typed: string): string {
  const wanted = String(answer);
  return wanted.startsWith(typed) ? (wanted[typed.length] ?? ENTER) : ERASE;
}

/** The keys that a hint never dims. With all of the answer's digits among them, typing does not change what is dim. */
export function keysNeeded(answer: number): string[] {
  return [...new Set(String(answer)), ERASE, ENTER];
}
