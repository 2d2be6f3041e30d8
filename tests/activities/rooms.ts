import type { Room } from '../../src/activities/contract';

const room = (width: number, height: number, minSide = 48): Room => ({
  width,
  height,
  minSide,
  maxTiles: 55,
  colors: true,
});

/** The felt on a tablet held either way and on a phone, and the tightest: a phone in the largest print. */
export const ROOMS = {
  landscape: room(1110, 580),
  portrait: room(750, 930),
  phone: room(345, 470),
  hugePhone: room(345, 350, 96),
};
