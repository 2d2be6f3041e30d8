import { padFor, type Pad } from '../boards/answerPad';
import { arrange, type Place } from '../boards/arrange';
import type { Room } from '../contract';

export const IN_GRID = { arrangement: 'grid', rotation: 'none' } as const;

const LARGEST_SIDE = 400;

/** The least distance between two pips, in half widths: up to five, none are nearer than a diagonal step. */
export const pipPitch = (number: number): number => (number > 5 ? 0.28 : 0.39);

export const numeralPad = (count: number, room: Room): Pad => padFor(count, room, 1);

/** The felt above the numerals. */
export function above(count: number, room: Room): Room {
  return { ...room, height: room.height - numeralPad(count, room).height };
}

export function handPlaces(count: number, room: Room): Place[] {
  return arrange(count, IN_GRID, room, 0);
}

/** One tile, as big as can be. */
export function lonePlace({ width, height }: Room): Place {
  const [lying, standing] = [Math.min(width / 2.16, height / 1.25), Math.min(width / 1.16, height / 2.2)];
  const stands = standing > lying * 1.15;
  const side = Math.min(LARGEST_SIDE, stands ? standing : lying);
  return { x: width / 2, y: height / 2 - side * 0.04, side, angle: stands ? 90 : 0 };
}

/** The half with the pips alone, for when a whole tile would make them too small to touch. */
export function halfPlace({ width, height }: Room): Place {
  return { x: width / 2, y: height / 2, side: Math.min(width, height) - 12, angle: 0 };
}

export function canTouch(number: number, { side }: Place, { minSide }: Room): boolean {
  return pipPitch(number) * side >= minSide;
}
