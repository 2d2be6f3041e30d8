import { pipSpots } from '../../../tiles/pips';
import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import type { Errand } from '../../errands/errand';
import type { Face, Pip } from '../../errands/faces';

/** Pips to touch lie this far apart across or down, in half widths, which leaves each a square button of that size. */
export const TOUCH_PITCH = 0.316;
export const MOST_TO_TOUCH = 5;
const REACH = 0.32;
const NEAR = 0.13;
/** Eight and nine are gray and black. */
const BRIGHT_COLORS = span(1, 7);

type Spot = Pick<Pip, 'x' | 'y'>;

/** A color that is none of these numbers', so that it points neither to an answer nor away from one. */
export function colorApartFrom(numbers: readonly number[], random: Random): number {
  return random.pick(BRIGHT_COLORS.filter((color) => !numbers.includes(color)));
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Whether the pips make much the shape that a die's do, at any size and either way up. One pip cannot help it. */
function looksUsual({ pips }: Face): boolean {
  if (pips.length < 2) return false;
  const usual = pipSpots(pips.length);
  const [midX, midY] = [mean(pips.map(({ x }) => x)), mean(pips.map(({ y }) => y))];
  const scale =
    mean(usual.map(([x, y]) => Math.hypot(x, y))) / mean(pips.map(({ x, y }) => Math.hypot(x - midX, y - midY)));
  const isNear = (x: number, y: number): boolean =>
    pips.some((pip) => Math.hypot((pip.x - midX) * scale - x, (pip.y - midY) * scale - y) < NEAR);
  return usual.every(([x, y]) => isNear(x, y)) || usual.every(([x, y]) => isNear(-y, x));
}

/** Half the boards draw their pips as what the hen needs, since counting is not only for dots. */
export function lookOfPips({ thing }: Errand, random: Random): Pick<Face, 'thing'> {
  return random.float() < 0.5 ? { thing } : {};
}

export const inCountingOrder = (a: Spot, b: Spot): number => Math.round(a.y / 0.3) - Math.round(b.y / 0.3) || a.x - b.x;

interface Spacing {
  readonly r: number;
  /** The pips start on a grid with this many to a side. */
  readonly across: number;
  areApart(x: number, y: number): boolean;
}

const TO_SEE: Spacing = { r: 0.085, across: 4, areApart: (x, y) => Math.hypot(x, y) >= 0.21 };
const TO_TOUCH: Spacing = {
  r: 0.115,
  across: 3,
  areApart: (x, y) => Math.max(Math.abs(x), Math.abs(y)) >= TOUCH_PITCH,
};

/** Each pip is moved many times to anywhere that is free, so that nothing of the grid is left. */
function strewn(count: number, color: number, spacing: Spacing, random: Random): Face {
  const { r, across, areApart } = spacing;
  const line = span(0, across - 1).map((at) => REACH * ((2 * at) / (across - 1) - 1));
  const spots = random.shuffle(line.flatMap((x) => line.map((y) => ({ x, y })))).slice(0, count);
  const anywhere = (): number => REACH * (2 * random.float() - 1);
  for (let move = 0; move < 4 * count * count; move++) {
    const [at, x, y] = [move % count, anywhere(), anywhere()];
    if (spots.every((other, index) => index === at || areApart(x - other.x, y - other.y))) spots[at] = { x, y };
  }
  const face = { pips: spots.sort(inCountingOrder).map((spot) => ({ ...spot, r, color })) };
  return looksUsual(face) ? strewn(count, color, spacing, random) : face;
}

export const scatteredFace = (count: number, color: number, random: Random): Face =>
  strewn(count, color, TO_SEE, random);
export const faceToTouch = (count: number, color: number, random: Random): Face =>
  strewn(count, color, TO_TOUCH, random);
