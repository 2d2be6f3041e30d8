import type { Area } from '../boards/arrange';
import type { BoardLimits } from '../contract';
import type { ColorDials } from './levels';

/** The width of a color's name over its button's height. */
export const NAME_ASPECT = 2.1;

/** The band above the tiles that shows the color. A small felt does without, as does a clue that has no picture. */
export function easelHeight({ height, minSide }: BoardLimits, { task, picture }: ColorDials): number {
  const unpictured = !picture && (task === 'but' || task === 'none');
  return unpictured || height < 5.5 * minSide ? 0 : Math.min(190, height * 0.27);
}

export function belowEasel(limits: BoardLimits, dials: ColorDials): BoardLimits & Area {
  const top = easelHeight(limits, dials);
  return { ...limits, top, height: limits.height - top };
}
