export interface NumberLimits {
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

export type TypedNumber = { value: number } | { problem: 'empty' | 'notANumber' | 'notWhole' | 'outOfRange' };

/** Reads a number as people type it: `80%`, ` 80 `, `1,5`. */
export function readTypedNumber(text: string, { min, max, whole }: NumberLimits): TypedNumber {
  const digits = text.trim().replace(/\s*%$/, '').replace(',', '.');
  if (text.trim() === '') return { problem: 'empty' };
  // A thousand in English, and one in Spanish.
  if (/^\s*[1-9]\d{0,2},\d{3}\s*%?\s*$/.test(text)) return { problem: 'notANumber' };
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(digits)) return { problem: 'notANumber' };
  const value = Number(digits);
  if (whole && !Number.isInteger(value)) return { problem: 'notWhole' };
  return value < min || value > max ? { problem: 'outOfRange' } : { value };
}
