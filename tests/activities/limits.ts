import type { BoardLimits } from '../../src/activities/contract';

const limits = (width: number, height: number, minSide = 48): BoardLimits => ({
  width,
  height,
  minSide,
  maxTiles: 55,
  colors: true,
});

/** The felt on a tablet held either way and on a phone, and the tightest: a phone in the largest print. */
export const LIMITS = {
  landscape: limits(1110, 580),
  portrait: limits(750, 930),
  phone: limits(345, 470),
  hugePhone: limits(345, 350, 96),
};
