import { padFor, type Pad } from '../boards/answerPad';
import { arrange, type Place } from '../boards/arrange';
import type { BoardLimits } from '../contract';

export const IN_GRID = { arrangement: 'grid', rotation: 'none' } as const;

const LARGEST_SIDE = 400;

/** The least distance between two pips, in half widths: up to five, none are nearer than a diagonal step. */
export const pipPitch = (number: number): number => (number > 5 ? 0.28 : 0.39);

export const numeralPad = (count: number, limits: BoardLimits): Pad => padFor(count, limits, 1);

/** The felt above the numerals. */
export function above(count: number, limits: BoardLimits): BoardLimits {
  return { ...limits, height: limits.height - numeralPad(count, limits).height };
}

export function handPlaces(count: number, limits: BoardLimits): Place[] {
  return arrange(count, IN_GRID, limits, 0);
}

/** One tile, as big as can be. */
export function lonePlace({ width, height }: BoardLimits): Place {
  const [lying, standing] = [Math.min(width / 2.16, height / 1.25), Math.min(width / 1.16, height / 2.2)];
  const stands = standing > lying * 1.15;
  const side = Math.min(LARGEST_SIDE, stands ? standing : lying);
  return { x: width / 2, y: height / 2 - side * 0.04, side, angle: stands ? 90 : 0 };
}

/** The half with the pips alone, for when a whole tile would make them too small to touch. */
export function halfPlace({ width, height }: BoardLimits): Place {
  return { x: width / 2, y: height / 2, side: Math.min(width, height) - 12, angle: 0 };
}

export function canTouch(number: number, { side }: Place, { minSide }: BoardLimits): boolean {
  return pipPitch(number) * side >= minSide;
}
