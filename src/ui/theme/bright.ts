import { COLOR_VALUES, type ColorName } from '../../tiles/colors';

/** A color for use on black, where the pips' own red is too dark to see. */
export function brightValue(color: ColorName): string {
  return color === 'red' ? '#ff3b30' : COLOR_VALUES[color];
}
