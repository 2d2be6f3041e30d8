import { searchField } from '../../../../src/activities/boards/search/layout';
import { groundOf } from '../../../../src/activities/i-spy/figure-ground/ground';
import { placesOf } from '../../../../src/activities/i-spy/figure-ground/layout';
import type { GroundDials, GroundState } from '../../../../src/activities/i-spy/figure-ground/levels';
import { LIMITS } from '../../limits';

export { default, tilesOn } from '../../number-finding/judge';

/**
 * How like the tiles the ground is: a point for each part of a tile that it has (pips, bars, outlines, halves), a point for
 * each of color and fill that no longer sets a tile off, and up to one for how many marks it has (a half at 20 to a tile).
 */
export function difficulty(state: GroundState, { colored, solid }: GroundDials): number {
  const limits = LIMITS.landscape;
  const { straws, pips, bars, outlines, halves } = groundOf(state, placesOf(state, limits), searchField(limits));
  const parts = [pips, bars, outlines, halves];
  const loosePips = halves.reduce((sum, { number }) => sum + number, pips.length);
  const marks = (straws.length + bars.length + outlines.length + loosePips) / state.tiles.length;
  return parts.filter((part) => part.length > 0).length + Number(!colored) + Number(!solid) + marks / (marks + 20);
}
