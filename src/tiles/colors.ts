/** The first nine stay apart under the three common kinds of color blindness. */
export const COLOR_VALUES = {
  blue: '#0363ee',
  green: '#35b87e',
  red: '#ba0a12',
  yellow: '#feed20',
  purple: '#5f1973',
  orange: '#f76f02',
  pink: '#fba6d1',
  gray: '#757575',
  black: '#131313',
  brown: '#7a4a21',
  teal: '#0b7f86',
  lightBlue: '#8fd0ff',
} as const;

export type ColorName = keyof typeof COLOR_VALUES;

/** The colors of the numbers 1 to 12, in order. */
export type Palette = readonly ColorName[];

export const COLOR_NAMES = Object.keys(COLOR_VALUES) as ColorName[];

export const DEFAULT_PALETTE: Palette = COLOR_NAMES;

/** A blank has no pips, and so no color. */
export function colorOf(number: number, palette: Palette): ColorName | undefined {
  return palette[number - 1];
}
