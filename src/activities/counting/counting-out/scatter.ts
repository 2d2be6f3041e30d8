import { pipSpots } from '../../../tiles/pips';
import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import type { Errand } from '../../errands/errand';
import { dealFace, type Face, type Pip } from '../../errands/faces';

/** Pips to touch lie this far apart across or down, in half widths, which leaves each a square button of that size. */
export const TOUCH_PITCH = 0.31;
export const MOST_TO_TOUCH = 5;
const REACH = 0.33;
const RADIUS = 0.115;
const NEAR = 0.14;

type Spot = Pick<Pip, 'x' | 'y'>;

/** A color that is none of these numbers', so that it points neither to an answer nor away from one. */
export function colorApartFrom(numbers: readonly number[], random: Random): number {
  return random.pick(span(1, 9).filter((color) => !numbers.includes(color)));
}

/** Whether the pips lie much as a die's do, either way up. One pip cannot help it. */
function looksUsual({ pips }: Face): boolean {
  const usual = pipSpots(pips.length);
  const isNear = (x: number, y: number): boolean => pips.some((pip) => Math.hypot(pip.x - x, pip.y - y) < NEAR);
  return pips.length > 1 && (usual.every(([x, y]) => isNear(x, y)) || usual.every(([x, y]) => isNear(-y, x)));
}

function unusual(deal: () => Face): Face {
  const face = deal();
  return looksUsual(face) ? unusual(deal) : face;
}

/** Half the boards draw their pips as what the hen needs, since counting is not only for dots. */
export function lookOfPips({ thing }: Errand, random: Random): Pick<Face, 'thing'> {
  return random.float() < 0.5 ? { thing } : {};
}

export function scatteredFace(count: number, color: number, random: Random): Face {
  return unusual(() => dealFace(count, 'scattered', random, color));
}

const areApart = (a: Spot, b: Spot): boolean => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) >= TOUCH_PITCH;

/** Some cells of a grid of three by three, each then moved to anywhere that is free. */
function roomySpots(count: number, random: Random): Spot[] {
  const cells = span(0, 8).map((at) => ({ x: ((at % 3) - 1) * REACH, y: (Math.floor(at / 3) - 1) * REACH }));
  const spots = random.shuffle(cells).slice(0, count);
  const anywhere = (): number => (2 * random.float() - 1) * REACH;
  for (const at of span(0, 20 * count - 1).map((turn) => turn % count)) {
    const spot = { x: anywhere(), y: anywhere() };
    if (spots.every((other, index) => index === at || areApart(spot, other))) spots[at] = spot;
  }
  return spots;
}

export const inCountingOrder = (a: Spot, b: Spot): number => Math.round(a.y / 0.3) - Math.round(b.y / 0.3) || a.x - b.x;

export function faceToTouch(count: number, color: number, random: Random): Face {
  return unusual(() => ({
    pips: roomySpots(count, random)
      .sort(inCountingOrder)
      .map((spot) => ({ ...spot, r: RADIUS, color })),
  }));
}
