/** A pip's center, measured from the middle of its half, in half widths. `x` runs along the tile. */
export type PipSpot = readonly [x: number, y: number];

const PITCH = 0.28;
const THREE = [-PITCH, 0, PITCH];
const FOUR = [-0.33, -0.11, 0.11, 0.33];

const row = (xs: readonly number[], y: number): PipSpot[] => xs.map((x) => [x, y]);
const sides = (xs: readonly number[], middle: readonly number[] = []): PipSpot[] => [
  ...row(xs, -PITCH),
  ...row(middle, 0),
  ...row(xs, PITCH),
];

const PATTERNS: readonly (readonly PipSpot[])[] = [
  [],
  row([0], 0),
  [-PITCH, PITCH].map((x) => [x, -x]),
  THREE.map((x) => [x, -x]),
  sides([-PITCH, PITCH]),
  sides([-PITCH, PITCH], [0]),
  sides(THREE),
  sides(THREE, [0]),
  sides(THREE, [-PITCH, PITCH]),
  sides(THREE, THREE),
  sides(FOUR, [-0.33, 0.33]),
  sides(FOUR, [-0.33, 0, 0.33]),
  sides(FOUR, FOUR),
];

export function pipSpots(number: number): readonly PipSpot[] {
  return PATTERNS[number] ?? [];
}

/** Four pips to a row need smaller pips. */
export function pipRadius(number: number): number {
  return number > 9 ? 0.095 : 0.12;
}
