import type { Area } from '../boards/arrange';
import type { Room } from '../contract';

/** The width of a color's name over its button's height. */
export const NAME_ASPECT = 2.1;

/** The band above the tiles that shows the color. A small felt does without: the prompt has the picture too. */
export function easelHeight({ height, minSide }: Room): number {
  return height < 5.5 * minSide ? 0 : Math.min(190, height * 0.27);
}

export function belowEasel(room: Room): Room & Area {
  const top = easelHeight(room);
  return { ...room, top, height: room.height - top };
}
